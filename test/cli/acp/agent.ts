import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { packageFile } from '../../../src/platform/package-files.js'
import { until } from '../../support/talk.js'

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'guild-acp-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/**
 * The scripted agent, with a folder to work in. `turns` has the steps for each prompt, and its last
 * are repeated. `on` and `after` have the steps before and after the answer to any other request.
 */
export function scriptedAgent(script) {
  const home = temporaryFolder()
  const folder = join(home, 'project')
  mkdirSync(folder)
  const rewrite = (next) => writeFileSync(join(home, 'script.json'), JSON.stringify(next))
  rewrite(script)

  /** What it has heard or done, in all of its processes, or only the events of one name. */
  function heard(name?) {
    const log = join(home, 'heard.jsonl')
    const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []
    return lines.map((line) => JSON.parse(line)).filter(({ event }) => !name || event === name)
  }

  return {
    command: `"${process.execPath}" "${packageFile('test/cli/acp/scripted-agent.js')}" "${home}"`,
    home,
    folder,
    rewrite,
    heard,
    hears: (name, times = 1) => until(() => heard(name).length >= times),
    answers: () => heard('answered').map(({ answer }) => answer),
    pids: () => heard().flatMap(({ pid }) => pid ?? []),
  }
}
