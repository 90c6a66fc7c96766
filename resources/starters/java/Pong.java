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
        // If your game keeps the ball's top left corner and px a frame, convert:
        //     x = ball.x - ball.radius        dx = ball.vx * dt
        // and at the end convert back:
        //     ball.x = x + ball.radius        ball.vx = dx / dt
        double r = ball.radius;
        ball.x += ball.vx * dt;
        ball.y += ball.vy * dt;
        if (court.walls.contains("t") && ball.y - r < 0) ball.vy = Math.abs(ball.vy);
        if (court.walls.contains("b") && ball.y + r > court.height) ball.vy = -Math.abs(ball.vy);
        if (court.walls.contains("l") && ball.x - r < 0) ball.vx = Math.abs(ball.vx);
        if (court.walls.contains("r") && ball.x + r > court.width) ball.vx = -Math.abs(ball.vx);

        for (Paddle paddle : paddles) {
            // The paddle's center, once it has moved.
            double x = paddle.x + paddle.vx * dt;
            double y = paddle.y + paddle.vy * dt;
            if (Math.abs(ball.x - x) < paddle.width / 2 + r &&
                Math.abs(ball.y - y) < paddle.height / 2 + r) {
                // YOUR TURN: the ball is in this paddle. Bounce it.
            }
        }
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
