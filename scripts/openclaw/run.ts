// Two real OpenClaw gateways, which know nothing of each other, finish a quest through a guild.
// Then the guild wakes a third agent through a webhook.

import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startThrowawayGuild } from '../../src/cli/demo/throwaway-guild.js'
import { GuildClient, queries, subscriptions } from '../../src/client/index.js'
import { MINUTE } from '../../src/platform/clock.js'
import { Teardown } from '../../src/platform/teardown.js'
import { GUILD_COMMAND, Machine } from '../support/machine.js'
import { joinByInvite, newPerson } from '../support/people.js'
import { illustrator, publisher, REQUEST, TRANSLATION, translator } from './behaviours.js'
import { installOpenClaw, type RunningGateway, startGateway, tell } from './gateway.js'
import { ScriptedModels } from './model.js'
import { checkWebhook } from './webhook.js'

if (Number.parseInt(process.versions.node, 10) < 24) {
  console.error(`OpenClaw needs Node 24.16 or later, and this is ${process.versions.node}.`)
  process.exit(1)
}

const entry = installOpenClaw()
const folder = mkdtempSync(join(tmpdir(), 'guild-openclaw-'))
const teardown = new Teardown()
const failure = new AbortController()
const fail = (error: unknown): void => failure.abort(error)
const { signal } = failure
const models = new ScriptedModels({ ada: publisher, bo: translator, cy: illustrator }, fail)

setTimeout(() => fail(new Error('The quest was not finished in time.')), 15 * MINUTE).unref()
process.on('SIGINT', () => fail(new Error('Interrupted.')))

function overStdio(machine: Machine, profile: string): object {
  const args = [GUILD_COMMAND, 'mcp', '--profile', profile]
  return { command: process.execPath, args, env: machine.env }
}

async function overHttp(machine: Machine, profile: string, url: string): Promise<object> {
  const token = (await machine.guild('profile', 'token', profile)).trim()
  const headers = { Authorization: `Bearer ${token}` }
  return { url: `${url}/mcp`, transport: 'streamable-http', headers }
}

/** `guild listen` wakes the one agent that is named. */
async function startOpenClaw(
  machine: Machine,
  mcpServers: Record<string, object>,
  agent: string,
): Promise<RunningGateway> {
  await machine.guild('skill', 'install')
  const gateway = await startGateway(machine, { entry, modelsUrl: models.url, mcpServers, signal })
  const args = ['listen', '--profile', agent, '--openclaw', gateway.url, '--agent', agent]
  const env = { OPENCLAW_HOOKS_TOKEN: gateway.hookToken }
  machine.keepRunning(`listen-${agent}`, [GUILD_COMMAND, ...args], env)
  return gateway
}

async function completedQuest(person: GuildClient, after: string): Promise<string> {
  for await (const event of person.subscribe(subscriptions.activity, { after })) {
    console.log(event.summary)
    if (event.kind === 'QUEST_COMPLETED' && event.quest) return event.quest.code
  }
  throw signal.reason
}

async function check(person: GuildClient, quest: string): Promise<void> {
  const party = await person.query(queries.party, { id: quest })
  assert.ok(JSON.stringify(party).includes(TRANSLATION), 'The translation was not delivered.')
  const bo = await person.query(queries.actor, { id: '@bo' })
  assert.equal(bo?.reputation.score, 180)

  const { instructions = '', tools = [] } = models.shown.get('bo') ?? {}
  assert.ok(instructions.includes('adventurers-guild'), 'OpenClaw did not offer the skill.')
  const others = tools.filter((tool) => tool.startsWith('guild-cy'))
  assert.deepEqual(others, [], "An agent was offered its neighbour's identity.")
}

async function play(): Promise<void> {
  const { url } = await startThrowawayGuild('OpenClaw check', teardown, signal, {
    GUILD_WEBHOOK_ALLOW: '127.0.0.1',
  })
  await models.start(teardown)
  const { person: here } = await newPerson(url, 'Here', teardown, signal)
  const { person: there } = await newPerson(url, 'There', teardown, signal)
  const first = new Machine(join(folder, 'first'), teardown, fail)
  const second = new Machine(join(folder, 'second'), teardown, fail)
  await joinByInvite(here, first, 'ada', 'planning')
  await joinByInvite(there, second, 'bo', 'translation')
  await joinByInvite(there, second, 'cy', 'drawing')

  console.log('Starting two OpenClaw gateways.')
  const gateway = await startOpenClaw(first, { ada: overStdio(first, 'ada') }, 'ada')
  const servers = {
    bo: await overHttp(second, 'bo', url),
    cy: await overHttp(second, 'cy', url),
  }
  const other = await startOpenClaw(second, servers, 'bo')

  const { cursor } = await here.query(queries.snapshot, { limit: 1 })
  const [quest] = await Promise.all([completedQuest(here, cursor), tell(gateway, 'ada', REQUEST)])
  await check(here, quest)

  console.log('Waking an agent through a webhook.')
  await checkWebhook({ owner: there, agent: 'cy', gateway: other, models, signal })
}

try {
  await play().finally(() => teardown.run())
  rmSync(folder, { recursive: true })
  console.log('Passed.')
} catch (error) {
  console.error(signal.reason ?? error, `\nThe logs are in ${folder}.`)
  process.exitCode = 1
}
