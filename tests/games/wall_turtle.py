"""A Breakout with turtle, whose y runs up. A brick that is hit is hidden."""
import turtle

screen = turtle.Screen()
screen.setup(500, 500)
screen.tracer(0)


def block(x, y, width, height):
    made = turtle.Turtle("square")
    made.penup()
    made.shapesize(height / 20, width / 20)
    made.goto(x, y)
    return made


ball = block(0, -150, 20, 20)
ball.dx, ball.dy = 5, 6
paddle = block(0, -210, 100, 20)
bricks = [block(x, y, 76, 26) for x in range(-200, 201, 80) for y in (110, 140)]
screen.listen()
screen.onkeypress(lambda: paddle.setx(paddle.xcor() - 20), "Left")
screen.onkeypress(lambda: paddle.setx(paddle.xcor() + 20), "Right")


def touches(other, across, up):
    return abs(ball.xcor() - other.xcor()) < across and abs(ball.ycor() - other.ycor()) < up


def bounce_off(brick):
    x, y = ball.xcor() - brick.xcor(), ball.ycor() - brick.ycor()
    if abs(x) > 38:
        ball.dx = abs(ball.dx) if x > 0 else -abs(ball.dx)
    if abs(y) > 13:
        ball.dy = abs(ball.dy) if y > 0 else -abs(ball.dy)


while True:
    screen.update()
    ball.goto(ball.xcor() + ball.dx, ball.ycor() + ball.dy)
    if abs(ball.xcor()) > 240 and ball.xcor() * ball.dx > 0:
        ball.dx *= -1
    if ball.ycor() > 240 and ball.dy > 0 or touches(paddle, 60, 20) and ball.dy < 0:
        ball.dy *= -1
    if ball.ycor() < -260:
        ball.goto(0, -150)
        ball.dy = 6
    for brick in bricks:
        if brick.isvisible() and touches(brick, 48, 23):
            bounce_off(brick)
            brick.hideturtle()
