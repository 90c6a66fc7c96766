import math

from ponglab import Obstacle


# Half the width and height of the upright box around an obstacle. It is all that this method sees.
def half_size(o: Obstacle) -> tuple[float, float]:
    turn = math.radians(o.angle)
    c, s = abs(math.cos(turn)), abs(math.sin(turn))
    return (o.width * c + o.height * s) / 2, (o.width * s + o.height * c) / 2
