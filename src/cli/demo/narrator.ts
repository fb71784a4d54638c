import { styleText } from 'node:util'

type Style = Parameters<typeof styleText>[0]

function styled(style: Style, text: string): string {
  // Node 20's styleText does not look at the stream itself.
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text
}

/** How any story looks in the terminal. */
export class Narrator {
  #chapters = 0

  /** A remark from outside the story. */
  aside(text: string): void {
    console.log(styled('dim', text))
  }

  chapter(title: string): void {
    this.#chapters += 1
    console.log(`\n${styled('bold', `${this.#chapters}. ${title}`)}`)
  }

  tell(text: string): void {
    console.log(`   ${text}`)
  }

  /** Something that belongs to the line before it. */
  detail(text: string): void {
    console.log(`     ${text}`)
  }

  refusal({ code, message }: { code: string; message: string }): void {
    this.detail(`${styled('yellow', code)}: ${message}`)
  }

  /** Lines that the guild sent, such as those of a subscription. */
  live(heading: string, lines: readonly string[]): void {
    console.log(`\n   ${styled('cyan', heading)}`)
    for (const line of lines) console.log(`   ${styled('cyan', '│')} ${line}`)
  }

  end(text: string): void {
    console.log(`\n${styled('bold', text)}`)
  }
}
