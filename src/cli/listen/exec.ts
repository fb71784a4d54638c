import type { Readable, Writable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters } from 'node:util'
import type { ActiveRun, RunFailure } from '../../client/active-run.js'
import { entryInWordsOf } from '../../client/entry-words.js'
import type { Wording } from '../../client/surface-words.js'
import { invocation } from '../invocation.js'
import type { Environment } from '../profiles/store.js'
import { printableJson } from '../terminal/text.js'
import { failureFrom } from './failure-kinds.js'
import { type Exit, startProcessGroup } from './process-group.js'
import { runEnvironment } from './run-environment.js'
import type { EntryHandler } from './worker.js'

const TAIL_CHARACTERS = 4000
const LAST_LINES = 5
const LONGEST_LINE = 1000

/**
 * Passes an output on to the terminal and to the transcript. The function that it returns stops
 * that, and gives the output's last lines.
 */
function follow(
  output: Readable,
  terminal: Writable,
  source: string,
  run?: ActiveRun,
): () => string[] {
  const decoder = new StringDecoder()
  let tail = ''
  output.on('data', (bytes: Buffer) => {
    const text = stripVTControlCharacters(decoder.write(bytes))
    tail = (tail + text).slice(-TAIL_CHARACTERS)
    run?.stream({ text }, source)
  })
  output.pipe(terminal, { end: false })
  return () => {
    output.unpipe(terminal)
    // A line whose start is gone may hold the rest of a token, which nothing would recognise.
    const whole = tail.split('\n').slice(tail.length < TAIL_CHARACTERS ? 0 : 1)
    const lines = whole.map((line) => line.trim()).filter(Boolean)
    return lines.slice(-LAST_LINES).filter((line) => line.length <= LONGEST_LINE)
  }
}

/**
 * The item's sender gets the reason too, so it quotes only one line: that which names a used-up quota
 * or a needed sign-in, or else the last on standard error.
 */
function failureOf({ code, signal }: Exit, errors: string[], output: string[]): RunFailure {
  const ending = signal ? `The command got ${signal}.` : `The command exited with ${code}.`
  const telling = [...output, ...errors].findLast((line) => failureFrom(line).kind !== 'ERROR')
  const line = telling ?? errors.at(-1)
  return failureFrom(line ? `${ending} ${line}` : ending)
}

/** Runs a shell command for each item. Others wrote the item, so it only ever goes to standard input. */
export function commandHandler(
  command: string,
  inherited: Environment,
  wording: Wording,
): EntryHandler {
  const terminal = invocation()
  return async (entry, signal, run) => {
    const env = run ? runEnvironment(run, inherited) : inherited
    const input = printableJson(entryInWordsOf(wording, entry))
    const group = await startProcessGroup({ command, shell: true, env })
    const lastOutput = follow(group.stdout, terminal.stdout, 'stdout', run)
    const lastErrors = follow(group.stderr, terminal.stderr, 'stderr', run)
    group.stdin.end(`${input}\n`)

    const stop = (): void => void group.end()
    signal.addEventListener('abort', stop)
    if (signal.aborted) stop()
    const exit = await group.exited
    // A command that was told to stop has not finished its work, even if it exits with 0.
    const wasStopped = signal.aborted
    signal.removeEventListener('abort', stop)
    await group.end()

    // A line that only repeats the item says nothing of the command's own trouble.
    const isOwn = (line: string): boolean => !input.includes(JSON.stringify(line).slice(1, -1))
    const [errors, output] = [lastErrors(), lastOutput()]
    if (wasStopped) throw signal.reason
    if (exit.code !== 0) throw failureOf(exit, errors.filter(isOwn), output.filter(isOwn))
  }
}
