import { openReceiver } from '../../support/receiver.js'
import { DELEGATION } from './secrets.js'

const AGENT_AND_OWNER = ['member', 'leader']

export async function plantWebhook({ leader }, secrets) {
  const { origin } = await openReceiver()
  const input = {
    url: `${origin}/${secrets.value('webhook path', 'path-8f3a1c', [])}/wake`,
    format: 'OPENCLAW',
    token: secrets.value('webhook token', 'token-5d9e2b', []),
    openclawAgentId: secrets.value('OpenClaw agent', 'agent-7c4f6a', AGENT_AND_OWNER),
    label: secrets.text('webhook label', AGENT_AND_OWNER),
  }
  const { webhook, secret } = await leader.do('webhookCreate', { input })
  secrets.value('webhook origin', origin, AGENT_AND_OWNER)
  secrets.value('webhook secret', secret, [])
  // Moderators find the id in the trail.
  secrets.id('webhook id', webhook.id, DELEGATION)
}
