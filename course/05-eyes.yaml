id: eyes
title: Two eyes
about: The secret of stones that can never be captured.
lessons:
  - id: one-eye
    title: One eye is not enough
    prepares: [5]
    teaches:
      - word: Group
        means: A chain, or several chains that stand close enough to help each other.
      - word: Eye
        means: An empty space that one group surrounds completely.
    boards:
      - say: Stones that work together are a group, and an empty point inside it is an eye. Find your group's eye.
        find: eyes
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . O . .
          X X X . . . .
          X . X . O . .
      - say: White has an eye at A, and one liberty outside. May you play in the eye?
        ask: allowed
        answer: "no"
        done: It would be suicide. An eye can only be filled last.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          O O O X . . .
          O A O . . . .
      - say: So fill the outside liberty first. Put the group in atari.
        play: atari
        answer: D1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          o o o X . . .
          o . o . . . .
      - say: Now the eye is White's last liberty. Capture the group.
        play: take
        answer: B1
        done: A surrounded group with one eye is dead.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          o o o X . . .
          o . o X . . .
      - say: Two empty points side by side are still just one eye. How many liberties has the group?
        ask: liberties
        answer: 2
        done: So a stone of yours inside would be atari, and White would have to capture it.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o o X . .
          o . . o X . .
      - say: You played inside, and White captured your stone. That filled half of the eye, so finish the job.
        play: take
        last: C1
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o o X . .
          o X . o X . .

  - id: two-eyes
    title: Two eyes live
    prepares: [5]
    mends: filledOwnEye
    teaches:
      - word: Alive
        also: [live, lives, living]
        means: A group that can never be captured, usually because it has two eyes.
    boards:
      - say: This white group has two separate eyes. Find the points where you may not play.
        find: forbidden
        answer: A1 C1
        done: You cannot fill both at once, so the group can never be captured. It is alive.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          O O O O X . .
          . O . O X . .
      - say: How many eyes has the marked group?
        ask: eyes
        answer: 1
        done: The two points touch, so they are one eye.
        diagram: |
          . . . . . . .
          . . . . . . .
          . O O O O O O
          . O x x x x O
          . O x . . x O
          . O x x x x O
          . O O O O O O
      - say: How many eyes has the marked group?
        ask: eyes
        answer: 2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          o o o X . . .
          . o o X X . .
          o . o o X . .
      - say: Is the marked group alive or dead?
        ask: status
        answer: alive
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O O O
          O x x x x x O
          O x . x . x O
      - say: Is the marked group alive or dead?
        ask: status
        answer: dead
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X . . . .
          o o X X . . .
          . o o X . . .
          . o o X . . .
      - say: Never fill your own eye. Play if you can gain something, or else pass.
        play: points
        answer: pass
        done: You never have to move. Passing keeps both eyes.
        diagram: |
          + X X O +
          X X X O O
          + X O O +
          X X O O O
          X X X O O

  - id: make-eyes
    title: Make two eyes
    prepares: [5]
    mends: deadGroup
    problems: live
    boards:
      - say: You have room for three points in a row. Split them into two eyes.
        play: live
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O . .
          x x x x O . .
          . . . x O . .
      - say: These three points make a bend. Make two eyes.
        play: live
        answer: C1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O . .
          O x x x O O .
          O x . x x O .
          O x . . x O .
      - say: You have one eye. Close a second one.
        play: live
        answer: D1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O . .
          x x x x O . .
          . x . . . O .
      - say: One eye is still open at the top. Live.
        play: live
        answer: C2
        placement: true
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . O O O . . .
          O O . O O . .
          x x . x O . .
          . x . x O . .
      - say: Make the marked group alive.
        play: live
        answer: G6
        diagram: |
          . . . O O x .
          . . . O x x .
          . . . O x x .
          . . . O O x x
          . . . . O O O
          . . . . . . .
          . . . . . . .
      - say: A capture can make an eye. Live.
        play: live
        answer: E1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O O .
          x x x x x O .
          . x x O . . O

  - id: kill
    title: Take an eye away
    prepares: [6]
    problems: kill
    teaches:
      - word: Kill
        means: To make a group dead, by leaving it no way to two eyes.
    boards:
      - say: To kill a group, play where it would make two eyes. Kill White.
        play: kill
        answer: B1
        done: White can capture your stone, but is left with one eye.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o o X . .
          . . . o X . .
      - say: Where would White split this space? Play there first.
        play: kill
        answer: A1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X . . . .
          o o X X . . .
          . o o X . . .
          . . o X . . .
      - say: Kill the group in the middle.
        play: kill
        answer: D4
        diagram: |
          . . . . . . .
          X X X X X X X
          X o o o o o X
          X o . . . o X
          X o o o o o X
          X X X X X X X
          . . . . . . .
      - say: White's second eye is not closed yet. Kill.
        play: kill
        answer: D1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o o X . .
          . o . . . X .
      - say: Stop White from making a second eye.
        play: kill
        answer: F5
        diagram: |
          . . . X X o .
          . . . X o o o
          . . . X . . .
          . . . X X o o
          . . . . X X X
          . . . . . . .
          . . . . . . .

  - id: false-eyes
    title: False eyes
    prepares: [6]
    teaches:
      - word: False eye
        means: A point that looks like an eye, but whose stones are not connected and can be put in atari.
    boards:
      - say: White seems to have two eyes, but the marked stone is not connected. Capture it.
        play: take
        answer: C1
        done: That point was a false eye.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X . . .
          O O O X X . .
          . O . o X . .
      - say: On the edge, one enemy stone on a diagonal makes an eye false. Find your false eye.
        find: false-eyes
        answer: E1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          O O O O O O .
          X X X X X O .
          X . X X . X .
      - say: In the middle it takes two enemy stones on the diagonals. Find your false eye.
        find: false-eyes
        answer: E4
        diagram: |
          . . . . . . .
          . O O O O . .
          O O X X X O .
          O X . X . X .
          O X X X X O .
          O O O O O . .
          . . . . . . .
      - say: How many real eyes has the marked group?
        ask: eyes
        answer: 1
        diagram: |
          . . . . . . .
          . . . . . . .
          X X . . . . .
          o X X . . . .
          . o X X . . .
          o o o X . . .
          o . o X . . .
      - say: Make White's second eye false.
        play: kill
        answer: D2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X . .
          o o o . X . .
          . o . o . X .
      - say: Make your second eye real.
        play: live
        answer: F2
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          O O O O O O O .
          x x x x x . O .
          x . x x . x O .
        size: 9
      - say: Is the marked group alive or dead?
        ask: status
        answer: dead
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X X X X .
          X o o o o X .
          o . o o . o X

  - id: eyes-mixed
    title: Live or kill
    problems: live
    boards:
      - say: Make the marked group alive.
        play: live
        answer: G7
        diagram: |
          . . . O x . .
          . . . O x x .
          . . . O O x x
          . . . . O O O
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Kill the marked group.
        play: kill
        answer: A4
        diagram: |
          X X X . . . .
          o o X . . . .
          . o X . . . .
          . o X . . . .
          . o X . . . .
          o o X . . . .
          X X X . . . .
      - say: Kill the marked group.
        play: kill
        answer: D6
        diagram: |
          . X . o . o .
          . . X . o o o
          . . X X X X X
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: One of these two white groups is dead. Find it.
        find: dead
        answer: F7 F6 F5 G5
        diagram: |
          . . . . X O .
          . . . . X O .
          . . . . X O O
          . . . . X X X
          X X X X X . .
          O O O O X . .
          . O . O X . .
      - say: Connect your two groups, each of which has one eye.
        play: live
        answer: D2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . O . . .
          O O O O O O O
          x x x . x x x
          x . x O x . x
