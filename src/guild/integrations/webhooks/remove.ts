import { z } from 'zod'
import { at } from '../../authority/identity/actors.js'
import { command } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { reference } from '../../kernel/input.js'
import { announce, lockManagedWebhook, webhookIdArg } from './webhooks.js'

const webhookRemove = command({
  name: 'webhookRemove',
  by: 'actor',
  input: z.object({ id: reference }),
  lock: lockManagedWebhook,
  async run(act, _input, webhook) {
    await act.tx.webhook.delete({ where: { id: webhook.id } })
    const summary = `${at(act.caller)} removed a webhook of ${at(webhook.agent.actor)}.`
    announce(act, webhook, 'WEBHOOK_REMOVED', summary)
    return { agent: webhook.agentId }
  },
})

mutation(webhookRemove, {
  description: 'Removes a webhook, and erases its address, token and secret.',
  args: webhookIdArg,
  payload: { agent: returns.entity('Agent', 'Whose it was.') },
})
