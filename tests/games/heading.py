"""turtle, with a ball that has a heading and no velocity."""
import time
from turtle import Screen, Turtle

screen = Screen()
screen.setup(800, 600)
screen.tracer(0)


def make(shape, x, stretch):
    made = Turtle(shape)
    made.penup()
    made.shapesize(stretch, 1)
    made.setx(x)
    return made


ball, west, east = make("circle", 0, 1), make("square", -350, 5), make("square", 350, 5)
ball.setheading(35)
screen.listen()
for key, paddle, way in (("w", west, 20), ("s", west, -20), ("Up", east, 20), ("Down", east, -20)):
    screen.onkeypress(lambda paddle=paddle, way=way: paddle.sety(paddle.ycor() + way), key)

while True:
    screen.update()
    time.sleep(0.01)
    ball.forward(4)
    if abs(ball.ycor()) > 290 and (ball.ycor() > 0) == (ball.heading() < 180):
        ball.setheading(-ball.heading())
    for paddle in (west, east):
        touches = abs(ball.xcor() - paddle.xcor()) < 20 and abs(ball.ycor() - paddle.ycor()) < 60
        if touches and (paddle is west) == (90 < ball.heading() < 270):
            ball.setheading(180 - ball.heading())
    if abs(ball.xcor()) > 410:
        ball.goto(0, 0)
