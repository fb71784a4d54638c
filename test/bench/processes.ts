import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { packageFile } from '../../src/platform/package-files.js'
import type { Teardown } from '../../src/platform/teardown.js'

export interface RunningServer {
  url: string
  pid: number
}

const ADDRESS = /API +(http:\S+\/graphql)/

/** Runs a Node program until the teardown, and waits for the line that gives its address. */
export async function startProcess(
  teardown: Teardown,
  args: string[],
  env: Record<string, string>,
): Promise<RunningServer> {
  const child = spawn(process.execPath, args, {
    cwd: packageFile('.'),
    // None of the developer's settings reach it.
    env: { NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const ended = once(child, 'exit')
  teardown.add(async () => {
    child.kill('SIGTERM')
    await ended
  })

  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const url = ADDRESS.exec(line)?.[1]
      if (url && child.pid) resolve({ url, pid: child.pid })
    })
    ended.then(() => reject(new Error(`${args.join(' ')} ended before it served.`)), reject)
  })
}
