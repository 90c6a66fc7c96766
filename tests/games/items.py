"""tkinter, with one paddle and a Start button. The positions are only in the canvas."""
import tkinter as tk


class Squash(tk.Tk):
    def __init__(self):
        super().__init__()
        self.canvas = tk.Canvas(self, width=400, height=500)
        self.canvas.pack()
        tk.Button(self, text="Start", command=self.step).pack()
        self.ball = self.canvas.create_oval(190, 240, 210, 260, fill="red")
        self.bat = self.canvas.create_rectangle(150, 440, 250, 452, fill="blue")
        self.vx, self.vy = 3, -4
        self.bind("<Left>", lambda event: self.canvas.move(self.bat, -15, 0))
        self.bind("<Right>", lambda event: self.canvas.move(self.bat, 15, 0))

    def step(self):
        self.canvas.move(self.ball, self.vx, self.vy)
        x1, y1, x2, y2 = self.canvas.coords(self.ball)
        bat = self.canvas.coords(self.bat)
        if x1 <= 0:
            self.vx = abs(self.vx)
        if x2 >= 400:
            self.vx = -abs(self.vx)
        if y1 <= 0:
            self.vy = abs(self.vy)
        if x2 >= bat[0] and x1 <= bat[2] and y2 >= bat[1] and y1 <= bat[3]:
            self.vy = -abs(self.vy)
        if y1 > 500:
            self.destroy()
        else:
            self.after(15, self.step)


Squash().mainloop()
