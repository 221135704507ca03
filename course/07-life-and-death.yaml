id: life-and-death
title: Life and death
about: Which spaces make two eyes, and the groups that live without them.
lessons:
  - id: big-eyes
    title: Big eyes
    prepares: [7]
    problems: kill
    teaches:
      - word: Vital point
        means: The point in a space that makes two eyes if its owner takes it, and leaves one if the opponent does.
    boards:
      - say: A big space often has one vital point, which touches most of the others. Kill this pyramid.
        play: kill
        answer: C1
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          X X X X X X . .
          X o o o X X X .
          o o . o o X . .
          o . . . o X . .
        size: 9
      - say: The vital point is the same for both sides. Live.
        play: live
        answer: D1
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          . O O O O O . .
          O O x x x O O .
          O x x . x x O .
          O x . . . x O .
        size: 9
      - say: This shape is called the bulky five. Kill it.
        play: kill
        answer: B1
        placement: true
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          o o o X X . .
          . . o o X . .
          . . . o X . .
        size: 9
      - say: You have five points in a cross. Find the vital point, and live.
        play: live
        size: 9
        answer: D2
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . O O O O O . .
          O O x x x O O .
          O x x . x x O .
          O x . . . x O .
          O x x . x x O .
      - say: Another bulky five, lying the other way. Kill.
        play: kill
        size: 9
        answer: D2
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          X X X X X X X .
          X o o o o o X .
          X o . . . o X .
          X o o . . o X .
      - say: Even six points can die. This shape is the rabbity six, so find its vital point.
        play: kill
        answer: C2
        diagram: |
          . . . . . . .
          . . . . . . .
          X X X X X . .
          X o o o X X .
          o o . o o X .
          o . . . o X .
          o o . . o X .
        size: 9

  - id: status
    title: Alive, dead or unsettled
    prepares: [7]
    teaches:
      - word: Unsettled
        means: A group that lives if its owner moves first, and dies if the opponent does.
    boards:
      - say: If it matters who moves first, a group is unsettled. What is the marked group?
        ask: status
        number: 3
        answer: unsettled
        done: Play there at once, whichever side you are.
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          X X X X X X X .
          X o o o o o X .
          X o . . . o X .
        size: 9
      - say: Four points in a row. What is the marked group?
        ask: status
        number: 3
        answer: alive
        done: If you take one of the middle points, White takes the other. Neither side needs to play here.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          X X X X X X X X .
          X o o o o o o X .
          X o . . . . o X .
        size: 9
      - say: Four points in a square. What is the marked group?
        ask: status
        number: 3
        answer: dead
        done: Any move there leaves three in a bend, and the opponent takes its vital point.
        diagram: |
          . . . . . .
          . . . . . .
          O O O O . .
          x x x O . .
          . . x O . .
          . . x O . .
        size: 9
      - say: Four points in a zigzag. What is the marked group?
        ask: status
        number: 3
        answer: alive
        diagram: |
          . . . . . . . .
          . . . . . . . .
          O O O O O O . .
          O x x x x O O .
          O x . . x x O .
          O x x . . x O .
        size: 9
      - say: Six points in a block, on the side. What is the marked group?
        ask: status
        number: 3
        answer: alive
        diagram: |
          . . . . . . . .
          . . . . . . . .
          X X X X X X X .
          X o o o o o X .
          X o . . . o X .
          X o . . . o X .
        size: 9
      - say: White has played inside your four in a row. Answer, and live.
        play: live
        last: D1
        answer: E1
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          O O O O O O O O .
          O x x x x x x O .
          O x . . . . x O .
        size: 9

  - id: make-room
    title: Make room, or take it
    prepares: [8]
    problems: live
    teaches:
      - word: Hane
        means: A diagonal move that bends round the end of the opponent's stones. It is said "hah-neh".
    boards:
      - say: A group with room enough can always make two eyes. Widen your space, and live.
        play: live
        size: 9
        answer: B1 E1
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          O O O O O O . .
          x x x x x O . .
          . . . . . . O .
      - say: To kill, first make the space smaller. Bend round White's end on the edge, a move called a hane.
        play: kill
        size: 9
        answer: B1 E1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X X .
          o o o o o X .
          . . . . . . .
      - say: One end of your group is still open. Live.
        play: live
        size: 13
        answer: D1 G1
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          O O O O O O O O .
          O x x x x x x O .
          O x . . . . . . .
      - say: White's space is still open at one end. Kill.
        play: kill
        size: 13
        answer: D1 G1
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          X X X X X X X X .
          X o o o o o o X .
          X o . . . . . . .
      - say: Six stones on the second line are too few. What is the marked group?
        ask: status
        number: 3
        answer: dead
        done: Players say "six die, eight live". With seven, it depends on who moves first.
        diagram: |
          . . . . . . . . . . .
          . . . . . . . . . . .
          . . . . . . . . . . .
          . X X X X X X X X . .
          . X o o o o o o X . .
          . . . . . . . . . . .
        size: 13

  - id: throw-in
    title: The throw-in
    prepares: [8]
    problems: kill
    teaches:
      - word: Throw-in
        means: A stone played to be captured, so that the eye which it leaves is false.
    boards:
      - say: A stone that you give up can make an eye false. Kill with such a throw-in.
        play: kill
        answer: E1
        hint: Play where White would finish the eye, even though your stone can be taken.
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          X X X X X X X .
          o o o o o X X .
          . o o . . o . X
        size: 9
      - say: Kill with a throw-in.
        play: kill
        answer: A5
        diagram: |
          . . . . . .
          X X . . . .
          . X . . . .
          o X X . . .
          . o X . . .
          . o X . . .
          o o X . . .
          . o X . . .
          o o X . . .
        size: 13
      - say: White would like to throw in here. Live.
        play: live
        answer: F1
        diagram: |
          . . . . . . . . . .
          . . . . . . . . . .
          . . . . . . . . . .
          O O O O O O O O . .
          O x x x x x O O . .
          O x . x . . x . O .
        size: 13

  - id: seki
    title: Seki
    prepares: [9]
    problems: seki
    teaches:
      - word: Seki
        means: Two groups that both live without two eyes, because whoever attacks first is captured.
    boards:
      - say: These two chains share their last two liberties. Would your chain be in atari after A?
        ask: self-atari
        size: 9
        answer: "yes"
        done: The same is true for White, so neither side plays here. Both live, in seki.
        diagram: |
          . . . . . . . .
          . . . . . . . .
          X X X X O O O .
          X O O O X X O .
          X O O A X X O .
          X O O . X X O .
      - say: Neither side dares to fill a shared liberty. What is the marked group?
        ask: status
        number: 4
        answer: seki
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          X X X X X X X .
          o o o o o o X .
          . X X X . o X .
        size: 9
      - say: With only two stones inside, it is different. What is the marked group?
        ask: status
        number: 4
        answer: dead
        done: You can add a third stone. When White captures them, you take the vital point.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X X .
          o o o o X X .
          . X X o X . .
        size: 9
      - say: You cannot kill, but you can take away White's territory. Make a seki.
        play: kill
        size: 13
        answer: E1
        ends: seki
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          X X X X X X X X X
          X o o o o o o o X
          X o . X . X . o X
      - say: You cannot make two eyes. Live in seki.
        play: live
        size: 9
        answer: F1
        ends: seki
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          O O O O O O O .
          x x x x x x O .
          . O O O . . . O

  - id: ko-for-life
    title: A ko for life
    prepares: [9]
    problems: ko
    teaches:
      - word: Ko threat
        means: A move elsewhere that the opponent must answer, so that you may take the ko back.
    boards:
      - say: White has played inside, and two eyes are out of reach. A ko is better than nothing, so start one.
        play: live
        size: 9
        last: B1
        answer: A1
        ends: ko
        done: Now it depends on who has more ko threats, moves elsewhere that must be answered.
        diagram: |
          . . . . . .
          . . . . . .
          O O O . . .
          x x O O O .
          . x x x O .
          . . . x O .
      - say: Four points round the corner, with no liberty outside. Start a ko for the group.
        play: kill
        size: 9
        answer: B1
        ends: ko
        diagram: |
          . . . . . .
          . . . . . .
          X X X . . .
          o o X X X .
          . o o o X .
          . . . o X .
      - say: This time you are first. Do not wait for a ko, but live outright.
        play: live
        size: 9
        answer: A1 B1
        diagram: |
          . . . . . .
          . . . . . .
          O O O . . .
          x x O O O .
          . x x x O .
          . . . x O .

  - id: life-mixed
    title: Read it out
    problems: kill
    boards:
      - say: Kill the marked group.
        play: kill
        answer: B2
        diagram: |
          . . . . . . .
          X X X X . . .
          o o o X X . .
          o . o o X . .
          . . . o X . .
          o o o o X . .
        size: 9
      - say: Make the marked group alive.
        play: live
        size: 9
        answer: A1 A2
        diagram: |
          . . . . . .
          O O O . . .
          x x O . . .
          . x O O . .
          . x x O . .
          . . x O . .
      - say: Seven stones on the second line. Kill them.
        play: kill
        size: 13
        answer: C1 J1
        hint: Make the space smaller first.
        diagram: |
          . . . . . . . . . . .
          . . . . . . . . . . .
          . . . . . . . . . . .
          . X X X X X X X X X .
          . X o o o o o o o X .
          . . . . . . . . . . .
      - say: Make the marked group alive.
        play: live
        size: 9
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          O O O O . . .
          x x x O . . .
          . . x x O . .
          . . . x O . .
      - say: Kill the marked group.
        play: kill
        answer: B2
        diagram: |
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o o X . .
          . . . o X . .
          . . . o X . .
        size: 9
