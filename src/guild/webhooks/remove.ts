import { z } from 'zod'
import { command } from '../core/command.js'
import { reference } from '../core/input.js'
import { mutation, returns } from '../graphql/mutation.js'
import { at } from '../identity/actors.js'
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
