from ponglab import Ball, Obstacle


# The broad phase: a quick test that rules out most obstacles, however they are turned.
def is_near(ball: Ball, o: Obstacle, margin: float) -> bool:
    reach = (o.width + o.height) / 2 + ball.radius + margin
    return bool(abs(ball.y - o.y) <= reach and abs(ball.x - o.x) <= reach)
