import java.io.BufferedInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static class Node {
        List<Node> links = new ArrayList<>();
        boolean sunk;
        int colour, round, dist;
    }

    static Node dog, exit;
    static int rounds = 0;

    static void join(Node a, Node b) {
        if (a == null || b == null) return;
        a.links.add(b);
        b.links.add(a);
    }

    // breadth first from the dog; the door is a dead end
    static boolean feasible(Node at, int seconds) {
        ArrayDeque<Node> queue = new ArrayDeque<>();
        at.round = ++rounds;
        at.dist = 0;
        queue.add(at);
        int area = 0;
        while (!queue.isEmpty()) {
            Node u = queue.poll();
            if (u == exit || u.dist >= seconds) continue;
            for (Node v : u.links) {
                if (!v.sunk && v.round != rounds) {
                    v.round = rounds;
                    v.dist = u.dist + 1;
                    area++;
                    queue.add(v);
                }
            }
        }
        return exit.round == rounds && area >= seconds;
    }

    static boolean explore(Node at, int seconds) {
        if (seconds == 0) return at == exit;
        if (!feasible(at, seconds)) return false;
        at.sunk = true;
        for (Node v : at.links) {
            if (!v.sunk && explore(v, seconds - 1)) return true;
        }
        at.sunk = false;
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(new BufferedInputStream(System.in));
        while (input.hasNext()) {
            int n = input.nextInt();
            int m = input.nextInt();
            int t = input.nextInt();
            if (n == 0) break;
            Node[][] nodes = new Node[n][m];
            for (int i = 0; i < n; i++) {
                String text = input.next();
                for (int j = 0; j < m; j++) {
                    char kind = text.charAt(j);
                    if (kind == 'X') continue;
                    Node node = nodes[i][j] = new Node();
                    node.colour = (i + j) % 2;
                    if (i > 0) join(node, nodes[i - 1][j]);
                    if (j > 0) join(node, nodes[i][j - 1]);
                    if (kind == 'S') dog = node;
                    else if (kind == 'D') exit = node;
                }
            }
            boolean alive = (dog.colour ^ exit.colour) == t % 2 && explore(dog, t);
            System.out.println(alive ? "YES" : "NO");
        }
    }
}
