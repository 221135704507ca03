id: staying-safe
title: Staying safe
about: Keep your stones together, and learn the two moves that the rules forbid.
lessons:
  - id: self-atari
    title: Look before you play
    prepares: [3]
    mends: selfAtari
    boards:
      - say: A careless move can put your own stone in atari. Would a black stone at A be in atari?
        ask: self-atari
        answer: "yes"
        done: White would capture it at once.
        diagram: |
          . . . . .
          . . O . .
          . O A O .
          . . . . .
          . . . . .
      - say: Would a black stone at A be in atari?
        ask: self-atari
        answer: "no"
        done: It joins your other stone, and shares its liberties.
        diagram: |
          . . . . .
          . . O . .
          . O A O .
          . . X . .
          . . . . .
      - say: Adding a stone can take a liberty away. Would your chain be in atari after A?
        ask: self-atari
        answer: "yes"
        done: It had two liberties, and you would have filled one yourself.
        diagram: |
          . . . . .
          . . . . .
          . O O . .
          O X X O .
          O A . . .
      - say: There are two ways to put this stone in atari. Choose the safe one.
        play: atari
        answer: C4
        hint: Count the liberties that your new stone would have.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X O . .
          . . . o . O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: Put the marked stone in atari, without losing your own.
        play: atari
        answer: D2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . O O .
          . . X o . . .
      - say: Put the marked chain in atari from the safe side.
        play: atari
        answer: C5
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . X o X . . .
          . X o X . . .
          . O . O . . .
          . . . . . . .

  - id: capture-to-escape
    title: Capture to escape
    boards:
      - say: Your stone is in atari, and so is a white stone next to it. Save yours by capturing.
        play: rescue
        answer: B5
        done: The captured stone's point is a new liberty.
        diagram: |
          . . . . . . .
          . . X . . . .
          . . O X . . .
          . O x O . . .
          . O . O . . .
          . . O . . . .
          . . . . . . .
      - say: Running along the edge would fail. Find another way to save the marked stone.
        play: rescue
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . X O O O .
          . . O x . . .
      - say: Two chains are in atari here, one white and one black. Find both.
        find: in-atari
        answer: C4 C3 D4 D3
        done: When both sides are in atari, whoever moves first captures.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X O O . .
          . X O X O . .
          . X O X O . .
          . . . . O . .
          . . . . . . .
      - say: It is your move. Capture first.
        play: take
        answer: C2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X O O . .
          . X o X O . .
          . X o X O . .
          . . . . O . .
          . . . . . . .
      - say: Save the marked chain.
        play: rescue
        answer: F4
        placement: true
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O O X . .
          . O x x O . .
          . O . O X . .
          . O O O . . .
          . . . . . . .

  - id: connect
    title: Connect
    prepares: [4]
    problems: connect
    teaches:
      - word: Connect
        means: To join your stones, so that they cannot be attacked one by one.
    boards:
      - say: One big chain is safer than two small ones. Connect the marked stones.
        play: join
        answer: D4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . O . . .
          . . x . x . .
          . . . O . . .
          . . . . . . .
          . . . . . . .
      - say: These stones are diagonal, and White has taken one of the points between them. Connect.
        play: join
        answer: D4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O x . . .
          . . x . . . .
          . . . . O . .
          . . . . . . .
          . . . . . . .
      - say: White has just come close to a gap in your wall. Connect.
        play: join
        last: E4
        answer: D4
        diagram: |
          . . . x O . .
          . . . x O . .
          . . . x O . .
          . . . . . . .
          . . . x O . .
          . . . x O . .
          . . . x O . .
      - say: Connect the two marked chains.
        play: join
        answer: C3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . x O . . .
          . . x O O . .
          . . . x x O .
          . O . . . . .
          . . . . . . .
      - say: One move can connect three chains. Find it.
        play: join
        answer: D4
        diagram: |
          . . . . . . .
          . . . x . . .
          . . O x O . .
          . x x . x . .
          . . O O O . .
          . . . . . . .
          . . . . . . .

  - id: cut
    title: Cut
    prepares: [4]
    problems: cut
    teaches:
      - word: Cut
        also: [cutting]
        means: To play between your opponent's stones, so that they cannot connect.
    boards:
      - say: To cut, play where White would connect. Cut the marked stones apart.
        play: split
        answer: D4
        done: Now White has two weak chains to look after.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X . . .
          . . o . o . .
          . . . X . . .
          . . . . . . .
          . . . . . . .
      - say: Cut the marked stones apart.
        play: split
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X X o . .
          . . o o . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: White's wall has one weak point. Cut there.
        play: split
        answer: E4
        diagram: |
          . . . X o . .
          . . . X o . .
          . . . X o . .
          . . X o . . .
          . . X o . . .
          . . X o . . .
          . . X o . . .
      - say: A cutting stone must be safe itself. Would a black stone at A be in atari?
        ask: self-atari
        answer: "yes"
        done: White would capture it, so this is no place to cut.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X O . . .
          . . O A . . .
          . . . O . . .
          . . . . . . .
          . . . . . . .
      - say: Cut the marked stones apart, and capture one of them too.
        play: split
        answer: D3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X . . .
          . . X o X . .
          . o o . . . .
          . . . . . . .
          . . . . . . .

  - id: suicide
    title: No liberty, no move
    teaches:
      - word: Suicide
        means: A move that leaves its own chain with no liberty, and captures nothing. The rules forbid it.
    boards:
      - say: You may not play a stone that would have no liberty. Find the point where you may not play.
        find: forbidden
        answer: C3
        done: Such a move is called suicide.
        diagram: |
          . . . . .
          . . O . .
          . O . O .
          . . O . .
          . . . . .
      - say: There are two points here where you may not play. Find both.
        find: forbidden
        answer: A5 D1
        diagram: |
          . O . . .
          O . . O .
          . . . . .
          . . . O .
          . . O . O
      - say: You may not fill your own chain's last liberty either. May you play at A?
        ask: allowed
        answer: "no"
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          O O O . .
          X X A O .
      - say: One liberty is enough. May you play at A?
        ask: allowed
        answer: "yes"
        done: It is allowed, though White could capture it.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . O O . .
          O A . O .
      - say: Captured stones come off first, so a move that captures is never suicide. Capture the white stones.
        play: take
        answer: A1
        done: With White's stones gone, yours has two liberties.
        diagram: |
          . . . . .
          . . . . .
          X X . . .
          o o X . .
          . o X . .
      - say: May you play at A?
        ask: allowed
        answer: "yes"
        done: It was White's last liberty, so the move captures.
        diagram: |
          . X X X .
          X O O O X
          X O A O X
          X O O O X
          . X X X .
      - say: Look closely at White's liberties. May you play at A now?
        ask: allowed
        answer: "no"
        done: White has another liberty at E3, so nothing would be captured.
        diagram: |
          . X X X .
          X O O O X
          X O A O .
          X O O O X
          . X X X .

  - id: ko
    title: Ko
    teaches:
      - word: Ko
        means: A shape where each side could capture one stone back for ever. You must play elsewhere before you capture back.
    boards:
      - say: Capture the marked stone, and look at the shape that is left.
        play: take
        answer: E4
        done: Your new stone is in atari. If White captured it, the board would be just as it was.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X O . .
          . . X o . O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: This shape is a ko, and no move may bring back an earlier board. White has just captured, so where may you not play?
        find: forbidden
        last: D4
        answer: E4
        done: You must play somewhere else first.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X O . .
          . . X . X O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: So make a move that White will want to answer. Put the marked chain in atari.
        play: atari
        last: D4
        answer: D6
        hint: The chain has two liberties, and you may play on only one of them.
        diagram: |
          X o . O O O .
          X o o . . . .
          . X X X O . .
          . . X . X O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: White saved those stones, so the board is new. Now take the ko back.
        play: take
        last: C7
        answer: E4
        done: Now it is White who must play somewhere else first.
        diagram: |
          X O . O O O .
          X O O X . . .
          . X X X O . .
          . . X o . O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: White has played somewhere else. End the ko by connecting the marked stones.
        play: join
        last: F2
        answer: D4
        done: The ko is over, and you have won it.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X O . .
          . . x . x O .
          . . . X O . .
          . . . . . . .
          . . . . . . .
      - say: White has just captured two stones, so this is no ko. Capture back at once.
        play: take
        last: D1
        answer: C1
        done: Two stones went and one came back, so the board is new.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . O O X .
          O X X . X

  - id: three-captures
    title: Capture three
    game:
      say: This time it takes three stones to win. After each of White's moves, look for chains in atari.
      size: 7
      opponent: capture-1
      captures: 3
