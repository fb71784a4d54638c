import { addForeignPeer } from '../../support/foreign-guild.js'
import { foreignReceipt } from '../../support/receipts.js'

/** A peer and a guest are as public as any profile. A waiver holds no text of its own. */
export async function plantFederation(guild, { member }, delegationId) {
  const peer = await addForeignPeer(guild)
  const represents = { id: 'lyra', handle: 'lyra', name: 'Lyra' }
  const passport = await peer.passportFor(guild, { represents })
  await guild.anonymous.do('passportPresent', { passport })
  await member.do('receiptImport', { receipt: await foreignReceipt(peer, member) })
  await member.do('waiverSet', { delegationId, peerId: peer.id, scopes: ['ACCEPT_QUEST'] })
}
