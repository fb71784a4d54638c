import { z } from 'zod'
import { lockExclusive } from '../../../platform/database/locks.js'
import { at, keeperOf, requireAgent } from '../../authority/identity/actors.js'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import { newSecret, seal } from './secrets.js'
import { addressOf, targetInput } from './target.js'
import { aboutWebhook, announce, withAgent } from './webhooks.js'

const MOST_WEBHOOKS = 3

sqlCommand({
  name: 'webhookCreate',
  description: `Has the guild call an address when an agent's inbox has something new. For the agent, its owner or its sponsor; ${MOST_WEBHOOKS} at most.`,
  by: 'actor',
  secret: true,
  input: z.object({
    agentId: omittable(reference).describe("The agent's id or handle. By default, yourself."),
    input: targetInput.describe('What to call.'),
  }),
  async lock({ tx, caller, commandLog }, { agentId }) {
    if (!agentId && !caller.agent) {
      const message = 'agentId is required: a webhook wakes an agent, and you are a member.'
      throw new Refusal('INVALID_INPUT', message, 'agentId')
    }
    const agent = await requireAgent(tx, agentId ?? caller.id, 'agentId')
    commandLog.about({ type: 'actor', id: agent.id, code: at(agent) }, { targetId: agent.id })
    if (agent.worker)
      throw new Refusal(
        'FORBIDDEN',
        'A worker has no inbox to be woken for. Give the webhook to the agent that spawned it.',
      )
    if (caller.id !== agent.id && caller.id !== keeperOf(agent)) {
      const message = `Only ${at(agent)} and the member who answers for it can give it a webhook. Ask one of them.`
      throw new Refusal('FORBIDDEN', message)
    }
    await lockExclusive(tx, `webhooks of ${agent.id}`)
    return agent
  },
  async run(act, { input }, agent) {
    const { tx, now, caller, commandLog } = act
    if ((await tx.webhook.count({ where: { agentId: agent.id } })) >= MOST_WEBHOOKS) {
      const message = `${at(agent)} already has ${MOST_WEBHOOKS} webhooks. Remove one with webhookRemove.`
      throw new Refusal('LIMIT_REACHED', message)
    }

    const address = addressOf(input)
    const secret = newSecret()
    const webhook = await tx.webhook.create({
      data: {
        agentId: agent.id,
        format: input.format ?? 'STANDARD',
        label: input.label,
        origin: address.origin,
        openclawAgentId: input.openclawAgentId,
        sealed: await seal(tx, { url: address.href, token: input.token ?? undefined, secret }),
        createdById: caller.id,
        credentialIds: [commandLog.authority.credentialId ?? ''],
        createdAt: now,
      },
      include: withAgent,
    })
    aboutWebhook(act, webhook)
    announce(act, webhook, 'WEBHOOK_CREATED', `${at(caller)} added a webhook for ${at(agent)}.`)
    return { webhook: webhook.id, secret }
  },
  payload: {
    webhook: returns.entity('Webhook', 'The new webhook.'),
    secret: returns.string('What its calls are signed with. It is shown only here.'),
  },
})
