// Checks one real agent. run.ts starts this in a network namespace.

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { startThrowawayGuild } from '../../src/cli/demo/throwaway-guild.js'
import { mutations } from '../../src/client/index.js'
import { MINUTE } from '../../src/platform/clock.js'
import { Teardown } from '../../src/platform/teardown.js'
import { GUILD_COMMAND, Machine } from '../support/machine.js'
import { joinByInvite, newPerson } from '../support/people.js'
import { REAL_AGENTS, type RealAgent } from './agents.js'
import { commandsOf, installScriptOf } from './install.js'
import { ScriptedModel } from './model.js'
import { isOffline } from './offline.js'
import { Owner } from './owner.js'
import { playStory } from './story.js'

const chosen = REAL_AGENTS.find(({ preset }) => preset === process.argv[2])
assert.ok(chosen && isOffline(), 'Start this with npm run test:agents.')

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'guild-agents-')))
const teardown = new Teardown()
const failure = new AbortController()
const fail = (error: unknown): void => failure.abort(error)
const { signal } = failure

setTimeout(() => fail(new Error('The check was not finished in time.')), 5 * MINUTE).unref()
process.on('SIGINT', () => fail(new Error('Interrupted.')))

/** Sets the agent up in the machine's empty home, and returns a new repository there. */
function furnish({ home, env }: Machine, agent: RealAgent, modelUrl: string): string {
  const files = {
    ...agent.files(modelUrl),
    '.gitconfig': '[user]\nname = Agent\nemail = agent@example.com\n',
  }
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true })
    writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content))
  }
  const script = installScriptOf(agent)
  if (script) execFileSync(process.execPath, [script], { cwd: home, env })
  const project = join(home, 'project')
  execFileSync('git', ['init', '--quiet', project], { env })
  return project
}

async function check(agent: RealAgent): Promise<void> {
  const { url } = await startThrowawayGuild('Check of real agents', teardown, signal)
  const model = new ScriptedModel(agent.format, signal)
  await model.start(teardown, fail)

  const { person, token } = await newPerson(url, 'Ada', teardown, signal)
  const desk = new Machine(join(folder, 'desk'), teardown, fail)
  Object.assign(desk.env, { GUILD_URL: url, GUILD_TOKEN: token })
  const machine = new Machine(join(folder, 'machine'), teardown, fail)
  await joinByInvite(person, machine, 'coder', 'programming')
  const input = { title: 'Greet our visitors', roles: [{ name: 'programmer' }] }
  const { quest } = await person.mutate(mutations.questPublish, { input })
  assert.ok(quest)
  await machine.guild('quest', 'accept', quest.code, '--profile', 'coder')

  const project = furnish(machine, agent, model.url)
  function listen(): void {
    const args = ['listen', '--profile', 'coder', '--acp', agent.preset, '--dir', project]
    const PATH = [commandsOf(agent), machine.env.PATH].join(delimiter)
    machine.keepRunning('listen', [GUILD_COMMAND, ...args], { ...agent.env(model.url), PATH })
  }
  const owner = new Owner(person, desk, quest.code)
  await playStory({ agent, model, owner, project, listen })
}

try {
  await check(chosen).finally(() => teardown.run())
  rmSync(folder, { recursive: true })
} catch (error) {
  console.error(signal.reason ?? error, `\nThe logs are in ${folder}.`)
  process.exitCode = 1
}
