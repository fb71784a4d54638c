import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { onTestFinished } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'
import { runGuild } from './guild-command.js'
import { Visitor } from './visitor.js'

export const GUILD_COMMAND = packageFile('dist/cli/main.js')

/** The developer's own settings must not lead a test to a real guild. */
function environmentWith(settings) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GUILD_.*|PG.*|DATABASE_.*URL|HOST|PORT)$/.test(name),
  )
  return { ...Object.fromEntries(inherited), PORT: '0', ...settings }
}

/** Runs the `guild` command in a process group of its own, until the end of the test at the latest. */
export function spawnGuild(args, settings, { input = '', command = GUILD_COMMAND } = {}) {
  const child = spawn(process.execPath, [command, ...args], {
    env: environmentWith(settings),
    detached: true,
    stdio: 'pipe',
  })
  child.stdin.on('error', () => {}).end(input)
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }))

  /** Signals the whole group, as a terminal does, and waits for the end. */
  function end(signal) {
    const isRunning = child.exitCode === null && child.signalCode === null
    if (child.pid && isRunning) process.kill(-Number(child.pid), signal)
    return ended
  }

  /** Waits until that stream has had the text, so many times. */
  function printed(name, text, times = 1) {
    return new Promise<void>((resolve, reject) => {
      const check = () => output[name].split(text).length > times && resolve()
      child[name].on('data', check)
      check()
      void ended.then(({ stderr }) => reject(new Error(`It ended before "${text}": ${stderr}`)))
    })
  }

  onTestFinished(() => end('SIGINT'))
  return { child, output, ended, end, printed }
}

async function printedDatabaseUrl(settings) {
  return (await runGuild(['admin', 'database'], settings)).stdout.trim()
}

/** Starts `guild serve`, and waits for its banner. */
export async function serveGuild(settings) {
  const { child, output, end, printed } = spawnGuild(['serve'], settings)
  await printed('stdout', 'Ctrl-C')
  const banner = output.stdout
  return {
    banner,
    url: /API +(\S+)\/graphql/.exec(banner)[1],
    databaseUrl: () => printedDatabaseUrl(settings),
    end,
    printed,
    signal: (name) => void child.kill(name),
  }
}

/** A free agent of a guild that `serveGuild` started. */
export async function joinAsRover(server) {
  const input = { agent: { displayName: 'Rover' } }
  const { token, agent } = await new Visitor(server).do('guildJoin', { input })
  return new Visitor(server, token, agent)
}
