// The guild wakes an agent through a real gateway's hook, with no `guild listen` between them.

import assert from 'node:assert/strict'
import pRetry from 'p-retry'
import { type GuildClient, mutations, queries } from '../../src/client/index.js'
import { DRAWING } from './behaviours.js'
import type { RunningGateway } from './gateway.js'
import type { ScriptedModels } from './model.js'

interface Setting {
  owner: GuildClient
  agent: string
  gateway: RunningGateway
  models: ScriptedModels
  signal: AbortSignal
}

/** The second request comes in the middle of the first one's run, and must wait for its end. */
export async function checkWebhook(setting: Setting): Promise<void> {
  const { owner, agent, gateway, models, signal } = setting
  const eventually = (check: () => unknown): Promise<unknown> =>
    pRetry(check, { retries: Infinity, factor: 1, signal })
  const ask = (text: string): Promise<unknown> =>
    owner.mutate(mutations.messageSend, { input: { to: { actorId: `@${agent}` }, text } })

  let runs = 0
  let isHeld = false
  let goOn = (): void => {}
  const released = new Promise<void>((resolve) => {
    goOn = resolve
  })
  models.beforeStep = async (model, isFirst) => {
    if (model !== agent) return
    if (isFirst) runs += 1
    else {
      isHeld = true
      await released
    }
  }

  await ask('A fox.')
  const { url, hookToken: token } = gateway
  const { webhook } = await owner.mutate(mutations.webhookCreate, {
    agentId: `@${agent}`,
    input: { format: 'OPENCLAW', url, token, openclawAgentId: agent },
  })
  const id = webhook?.id ?? ''
  await ask('An owl.')
  await eventually(() => assert.ok(isHeld))

  const lastSuccess = async (): Promise<unknown> =>
    (await owner.query(queries.webhook, { id }))?.lastSuccessAt
  await eventually(async () => assert.ok(await lastSuccess()))
  const before = await lastSuccess()
  await ask('A hare.')
  await eventually(async () => assert.notEqual(await lastSuccess(), before))
  assert.equal(runs, 1, 'A second run began beside the first.')
  goOn()

  async function drawn(): Promise<string[]> {
    const { nodes } = await owner.query(queries.messages, { search: DRAWING })
    return nodes.map(({ text }) => text.replace(`${DRAWING} `, '')).toSorted()
  }
  await eventually(async () => assert.ok((await drawn()).includes('A hare.')))
  assert.deepEqual(await drawn(), ['A fox.', 'A hare.', 'An owl.'])
  assert.equal(runs, 2)
}
