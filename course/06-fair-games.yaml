id: fair-games
title: Games on 9×9
about: How two players of any strength get a close game, and your first games on a real board.
lessons:
  - id: handicap
    title: A head start
    prepares: [6]
    teaches:
      - word: Handicap
        means: Stones that Black, the weaker player, has on the board before the game begins. White then moves first.
    boards:
      - say: The weaker player takes Black and starts with a handicap of extra stones. How many is this one?
        ask: stones
        answer: 4
        done: They stand on the dots. White moves first.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . X . . . X . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . X . . . X . .
          . . . . . . . . .
          . . . . . . . . .
      - say: With a handicap you have more stones in every fight, so cut. Cut the marked stones apart.
        play: split
        answer: E4
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . X . . . X . .
          . . . . . . . . .
          . . . . X . . . .
          . . . o . o . . .
          . . X . X . X . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Keep your own stones connected, too. White is about to cut.
        play: join
        last: F6
        answer: G6
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . X . . . x . .
          . . . . O . . . .
          . . . . . . x . .
          . . . . O . x . .
          . . X . . . x . .
          . . . . . . . . .
          . . . . . . . . .

  - id: game-9-five
    title: 9×9 with five stones
    game:
      say: You start with five stones, and White moves first. Connect them, and close your borders.
      size: 9
      opponent: novice
      handicap: 5
      komi: 0
      guided: true

  - id: komi
    title: Komi
    prepares: [3]
    teaches:
      - word: Komi
        means: Points that White gets for moving second, usually 7.5 here, or 0.5 with a handicap. The half point rules out a draw.
    boards:
      - say: Moving first is worth points, so White gets some extra, called komi. With a komi of 3, what is White's score?
        ask: white-score
        komi: 3
        answer: 13
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: A komi usually has a half point, so that there is no draw. With a komi of 0.5, what is White's score?
        ask: white-score
        komi: 0.5
        answer: 12.5
        diagram: |
          . . X O .
          . . X O .
          . X X O .
          . X O O .
          . X O . .
      - say: The usual komi here is 7.5. Who has won?
        ask: winner
        komi: 7.5
        answer: white
        done: You have more of the board, but not by enough.
        diagram: |
          . . . X O . .
          . . . X O . .
          . . . X O . .
          . . . X O . .
          . . . X O . .
          . . . X O . .
          . . . X O . .
      - say: You have one more point this time. With a komi of 7.5, who has won?
        ask: winner
        komi: 7.5
        answer: black
        done: A point that you take is also one that White loses.
        diagram: |
          . . . X O . .
          . . . X O . .
          . . . X O O .
          . . . X X O .
          . . . X O O .
          . . . X O . .
          . . . X O . .
      - say: On 9×9, Black needs 45 of the 81 points to beat a komi of 7.5. Who has won?
        ask: winner
        komi: 7.5
        answer: black
        placement: true
        diagram: |
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .
          . . . . X O . . .

  - id: game-9-four
    title: 9×9 with four stones
    game:
      say: Four stones this time, and White gets a komi of 0.5. Give every group room for two eyes.
      size: 9
      opponent: novice
      handicap: 4
      komi: 0.5
      guided: true

  - id: japanese-counting
    title: Another way to count
    teaches:
      - word: Prisoner
        means: A captured or dead stone. Japanese rules count territory and prisoners, and not the stones on the board.
    boards:
      - say: Many clubs use Japanese rules, where stones on the board do not count. What is your score by territory alone?
        ask: black-score
        rules: japanese
        answer: 7
        diagram: |
          . . X O .
          . . X O .
          . X X O .
          . X O O .
          . X O . .
      - say: Each captured or dead stone is a prisoner, worth one more point. The marked stone is dead, so what is your score?
        ask: black-score
        rules: japanese
        answer: 7
        done: Six points of territory and one prisoner.
        diagram: |
          . . X O .
          o . X O .
          X X X O .
          . X O O .
          . X O . .
      - say: White counts territory, prisoners and komi. With a komi of 6.5, what is White's score?
        ask: white-score
        rules: japanese
        komi: 6.5
        answer: 11.5
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: The two ways to count nearly always name the same winner. With no komi, who wins by Japanese rules?
        ask: winner
        rules: japanese
        answer: white
        done: One thing changes. Under these rules, a stone inside your own territory costs you a point.
        diagram: |
          . X O . .
          . X O . .
          . X O O .
          . X X O .
          . . X O .

  - id: game-9-three
    title: 9×9 with three stones
    game:
      say: Three stones, against an opponent who notices more. Pass when you think that nothing is left.
      size: 9
      opponent: easy
      handicap: 3
      komi: 0.5
