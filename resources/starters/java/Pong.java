// Your own Pong physics, for Pong Lab to play, referee and check.
//
//     ponglab check -- java Pong.java
//     ponglab -- java Pong.java
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class Pong {
    // Positions are centers, in px, and y runs down. Velocities are in px a second.
    static class Ball {
        double x, y, vx, vy, radius;
    }

    // As the tick starts.
    record Paddle(double x, double y, double width, double height, double vx, double vy) {}

    // `walls` has some of the letters l, r, t and b. The other sides are goals.
    record Court(double width, double height, String walls) {}

    // Moves the ball through one tick of dt seconds. Pong Lab scores.
    static void update(Ball ball, List<Paddle> paddles, Court court, double dt) {
        // Many games keep the ball's top left corner, and its speed in px a frame.
        // If yours does not, leave out these lines and the last four.
        double size = 2 * ball.radius;
        double x = ball.x - ball.radius;
        double y = ball.y - ball.radius;
        double dx = ball.vx * dt;
        double dy = ball.vy * dt;

        x += dx;
        y += dy;
        if (court.walls.contains("t") && y < 0) dy = Math.abs(dy);
        if (court.walls.contains("b") && y + size > court.height) dy = -Math.abs(dy);
        if (court.walls.contains("l") && x < 0) dx = Math.abs(dx);
        if (court.walls.contains("r") && x + size > court.width) dx = -Math.abs(dx);

        for (Paddle paddle : paddles) {
            // The paddle's top left corner, once it has moved.
            double left = paddle.x + paddle.vx * dt - paddle.width / 2;
            double top = paddle.y + paddle.vy * dt - paddle.height / 2;
            if (x + size > left && x < left + paddle.width
                    && y + size > top && y < top + paddle.height) {
                // YOUR TURN: the ball is in this paddle. Bounce it.
            }
        }

        // Back to the center, and to px a second.
        ball.x = x + ball.radius;
        ball.y = y + ball.radius;
        ball.vx = dx / dt;
        ball.vy = dy / dt;
    }

    // The adapter: one line in, one line out. There is no need to touch it.
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            double[] n = new double[words.length];
            for (int at = 1; at < words.length; at++) {
                n[at] = at == 4 ? 0 : Double.parseDouble(words[at]);
            }
            Ball ball = new Ball();
            ball.x = n[5];
            ball.y = n[6];
            ball.vx = n[7];
            ball.vy = n[8];
            ball.radius = n[9];
            List<Paddle> paddles = new ArrayList<>();
            for (int at = 11; at < n.length; at += 6) {
                paddles.add(new Paddle(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5]));
            }
            update(ball, paddles, new Court(n[2], n[3], words[4]), n[1]);
            System.out.println("ball " + ball.x + " " + ball.y + " " + ball.vx + " " + ball.vy);
            System.out.flush();
        }
    }
}
