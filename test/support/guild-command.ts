import { Readable, Writable } from 'node:stream'
import { runCommand } from '../../src/cli/run.js'

/**
 * Runs the `guild` command inside the test's process, which saves the half second that a new one
 * takes to start. `env` is all of its environment. Gives `{ code, stdout, stderr }`.
 */
export async function runGuild(args, env, { input = '', cwd = process.cwd() } = {}) {
  const output = { stdout: '', stderr: '' }
  const into = (name) =>
    new Writable({
      write(bytes, _encoding, done) {
        output[name] += bytes
        done()
      },
    })
  const code = await runCommand(args, {
    env,
    cwd: () => cwd,
    // A test that sends signals starts a real process.
    on() {},
    stdin: Readable.from([Buffer.from(input)]),
    stdout: into('stdout'),
    stderr: into('stderr'),
  })
  return { code, ...output }
}
