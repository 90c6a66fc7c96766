"""A Breakout in tkinter. It moves along one axis at a time, and asks the canvas what it has met."""
import tkinter as tk

window = tk.Tk()
canvas = tk.Canvas(window, width=420, height=440)
canvas.pack()
ball = canvas.create_oval(200, 330, 214, 344, fill="red")
bat = canvas.create_rectangle(170, 400, 250, 410, fill="blue")
for x in range(0, 420, 60):
    for y in range(0, 72, 24):
        canvas.create_rectangle(x, y, x + 60, y + 24, fill="green", tags="brick")
window.bind("<Left>", lambda event: canvas.move(bat, -15, 0))
window.bind("<Right>", lambda event: canvas.move(bat, 15, 0))
vx, vy = 3, -4


def breaks_after(x, y):
    canvas.move(ball, x, y)
    met = [item for item in canvas.find_overlapping(*canvas.coords(ball))
           if "brick" in canvas.gettags(item)]
    for item in met:
        canvas.delete(item)
    return bool(met)


def step():
    global vx, vy
    if breaks_after(vx, 0):
        vx = -vx  # side
    if breaks_after(0, vy):
        vy = -vy  # face
    left, top, right, bottom = canvas.coords(ball)
    if left <= 0 and vx < 0 or right >= 420 and vx > 0:
        vx = -vx
    if top <= 0 and vy < 0 or bat in canvas.find_overlapping(left, top, right, bottom) and vy > 0:
        vy = -vy
    if top > 440:
        canvas.coords(ball, 200, 330, 214, 344)
        vy = -4
    window.after(15, step)


step()
window.mainloop()
