import { z } from 'zod'
import { actorIdFor } from '../../authority/identity/actors.js'
import { builder } from '../../kernel/graphql/builder.js'
import { connectionOf, pageArgs } from '../../kernel/graphql/connections.js'
import { link, loadsBy, lookup } from '../../kernel/graphql/entities.js'
import { BY_ID, windowOf } from '../../kernel/graphql/paging.js'
import { omittable, parseArguments, reference } from '../../kernel/input.js'
import { WebhookFailure, WebhookFormat, WebhookStatus } from './enums.js'
import { webhooksManagedBy } from './webhooks.js'

const WebhookConnection = connectionOf('Webhook')

loadsBy('Webhook', ({ sql, me }, ids) =>
  sql.webhook.findMany({ where: { AND: [{ id: { in: ids } }, webhooksManagedBy(me)] } }),
)

builder.objectType('Webhook', {
  description:
    "An address that is called when an agent's inbox has something new. Seen by the agent, and its owner or sponsor.",
  interfaces: ['Node'],
  fields: (t) => ({
    agent: link(t, 'Agent', (webhook) => webhook.agentId, 'Whom it wakes.'),
    createdBy: link(t, 'Actor', (webhook) => webhook.createdById, 'Who added it.'),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was added.' }),
    label: t.exposeString('label', { nullable: true, description: 'What it is for.' }),
    origin: t.exposeString('origin', {
      description: 'The scheme, host and port of its URL. The rest may hold a secret.',
    }),
    format: t.expose('format', { type: WebhookFormat, description: 'What it is sent.' }),
    openclawAgentId: t.exposeString('openclawAgentId', {
      nullable: true,
      description: 'Which agent of an OpenClaw gateway it wakes.',
    }),
    status: t.expose('status', { type: WebhookStatus, description: 'Whether it works.' }),
    failures: t.exposeInt('failures', {
      description: 'How many attempts at a wake-up have failed since its last success.',
    }),
    lastAttemptAt: t.expose('lastAttemptAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When its last call ended.',
    }),
    lastFailure: t.expose('lastFailure', {
      type: WebhookFailure,
      nullable: true,
      description: 'Why that call failed. Null if it succeeded.',
    }),
    lastHttpStatus: t.exposeInt('lastHttpStatus', {
      nullable: true,
      description: "That call's HTTP status, if it was answered.",
    }),
    lastSuccessAt: t.expose('lastSuccessAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When a call last succeeded.',
    }),
    nextAttemptAt: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When the wake-up that it is owed is due. Null if there is none.',
      resolve({ wakeUpId, wakeUpAt, quietUntil }) {
        if (!wakeUpId || !wakeUpAt) return null
        return quietUntil && quietUntil > wakeUpAt ? quietUntil : wakeUpAt
      },
    }),
    testPending: t.boolean({
      description: 'Whether a test has been asked for, and has not ended.',
      resolve: (webhook) => webhook.testId !== null,
    }),
  }),
})

lookup('webhook', 'Webhook', 'Its id.')

const filter = z.object({ agentId: omittable(reference) })

builder.queryField('webhooks', (t) =>
  t.field({
    type: WebhookConnection,
    description: "Your webhooks, or your agents'.",
    args: { agentId: t.arg.id({ description: "Only this agent's." }), ...pageArgs(t.arg) },
    async resolve(_root, args, { sql, me }) {
      const { agentId } = parseArguments(filter, args)
      const window = windowOf(BY_ID, args)
      const where = {
        agentId: await actorIdFor(sql, agentId, 'agentId'),
        AND: [webhooksManagedBy(me)],
      }
      return window.toPage(await sql.webhook.findMany(window.slice(where)))
    },
  }),
)
