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
        double x, y, vx, vy, radius, mass;
    }

    // As the tick starts.
    record Paddle(double x, double y, double width, double height, double vx, double vy) {}

    // `walls` has some of the letters l, r, t and b. The other sides are goals.
    record Court(double width, double height, String walls, double gravityX, double gravityY,
                 double restitution, List<Obstacle> obstacles) {}

    // A brick or a bumper: a "box" or a "circle". A Pong has none.
    record Obstacle(int place, String shape, double x, double y, double width, double height,
                    double angle, double radius, int hits) {
        void hit() { System.out.println("hit " + place); }
    }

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

    // Only where balls meet: these two are near. If they touch, bounce them.
    static void collide(Ball a, Ball b, double restitution) {
    }

    // The adapter: one question in, one line out. There is no need to touch it.
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("wants scene");
        System.out.println("wants collide");
        String[] pong = {"scene", "0", "0", "1", "1", "0"};
        String[] scene = pong;
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ");
            double[] n = numbersIn(words);
            if (words[0].equals("scene")) {
                scene = words;
            } else if (words[0].equals("collide")) {
                Ball a = ballAt(n, 2, n[7]), b = ballAt(n, 8, n[13]);
                collide(a, b, n[1]);
                System.out.println("balls" + motionOf(a) + motionOf(b));
            } else {
                answerTick(words[4], n, scene);
                scene = pong;
            }
            System.out.flush();
        }
    }

    static void answerTick(String walls, double[] n, String[] scene) {
        List<Paddle> paddles = new ArrayList<>();
        for (int at = 11; at < n.length; at += 6) {
            paddles.add(new Paddle(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5]));
        }
        double[] s = numbersIn(scene);
        List<Obstacle> obstacles = new ArrayList<>();
        for (int at = 6; at < s.length; at += 8) {
            obstacles.add(new Obstacle(obstacles.size(), scene[at], s[at + 1], s[at + 2], s[at + 3],
                                       s[at + 4], s[at + 5], s[at + 6], (int) s[at + 7]));
        }
        Ball ball = ballAt(n, 5, s[4]);
        update(ball, paddles, new Court(n[2], n[3], walls, s[1], s[2], s[3], obstacles), n[1]);
        System.out.println("ball" + motionOf(ball));
    }

    static double[] numbersIn(String[] words) {
        double[] n = new double[words.length];
        for (int at = 0; at < words.length; at++) {
            char last = words[at].charAt(words[at].length() - 1);
            n[at] = Character.isDigit(last) ? Double.parseDouble(words[at]) : 0;
        }
        return n;
    }

    static Ball ballAt(double[] n, int at, double mass) {
        Ball ball = new Ball();
        ball.x = n[at];
        ball.y = n[at + 1];
        ball.vx = n[at + 2];
        ball.vy = n[at + 3];
        ball.radius = n[at + 4];
        ball.mass = mass;
        return ball;
    }

    static String motionOf(Ball ball) {
        return " " + ball.x + " " + ball.y + " " + ball.vx + " " + ball.vy;
    }
}
