import type { GatewayHost } from '../../api/gateway.js'
import type { GuildClient } from '../../client/client.js'
import { mutations } from '../../client/generated/operations.js'
import type { LinkedSender } from '../../guild/integrations/chat/contract/linked-sender.js'
import type { ChatPlatform } from '../../guild/integrations/chat/contract/platform.js'
import { chat } from './generated/operations.js'
import { refusalIn } from './refusals.js'
import { runCommand } from './room-commands.js'

/** Turns what a linked member or agent does in a chat into operations. The client is signed in as them. */
function linkedSender(client: GuildClient): LinkedSender {
  return {
    async say({ partyId, ...message }, idempotencyKey) {
      try {
        const input = { to: { partyId }, ...message }
        const { warnings } = await client.mutate(chat.Say, { input, idempotencyKey })
        return { warnings }
      } catch (error) {
        return { refusal: refusalIn(error), warnings: [] }
      }
    },

    acknowledge: (itemId) =>
      client.mutate(mutations.inboxAcknowledge, { ids: [itemId] }).then(() => undefined, refusalIn),

    async decide(id, decision) {
      try {
        if (decision === 'deny') {
          await client.mutate(mutations.approvalDeny, { id })
          return undefined
        }
        const always = decision === 'always'
        const { approval } = await client.mutate(mutations.approvalGrant, { id, always })
        // A grant runs the act, which may itself be refused.
        return approval?.error ?? undefined
      } catch (error) {
        return refusalIn(error)
      }
    },

    runCommand: (command) => runCommand(client, command),
  }
}

/** Bridges one app on a chat platform, until the server stops. */
export function startBridge(host: GatewayHost, platform: ChatPlatform): Promise<void> {
  return host.bridgeChat(platform, linkedSender)
}
