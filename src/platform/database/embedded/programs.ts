import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { apartFromTerminal, NEUTRAL_FOLDER } from '../../spawning.js'

/** The operating-system user that PostgreSQL runs as, when that is not the current one. */
export interface Account {
  uid: number
  gid: number
}

export interface ProgramResult {
  ok: boolean
  output: string
}

/**
 * Leaves out PGPORT and the other PG variables, which are meant for some other server. It also asks
 * for messages in English, since `failureLine` reads them.
 */
function programEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PG'))
  return { ...Object.fromEntries(inherited), LC_ALL: 'C' }
}

/** Runs a program to its end. */
export async function runProgram(
  program: string,
  args: string[],
  account?: Account,
): Promise<ProgramResult> {
  let output = ''
  try {
    const child = spawn(program, args, {
      ...account,
      cwd: NEUTRAL_FOLDER,
      env: programEnvironment(),
      ...apartFromTerminal(process.platform),
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (output += text))
    }
    // On Windows the server inherits pg_ctl's pipes, so they stay open after pg_ctl has ended.
    await once(child, process.platform === 'win32' ? 'exit' : 'close')
    return { ok: child.exitCode === 0, output }
  } catch (error) {
    return { ok: false, output: String(error) }
  }
}

/** The line of a program's output that says why it failed. */
export function failureLine(output: string): string {
  const lines = output.trim().split(/\r?\n/)
  const reason = lines.findLast((line) => /FATAL:|PANIC:|error:/.test(line)) ?? lines.at(-1) ?? ''
  return reason.replace(/^.*(FATAL|PANIC|error):\s*/, '')
}
