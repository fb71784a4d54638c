import { z } from 'zod'
import { at, readActors } from '../../../authority/identity/actors.js'
import { lockToChangeAuthority } from '../../../authority/identity/authority-locks.js'
import { revokeCredentials } from '../../../authority/identity/revoke.js'
import { sqlCommand } from '../../../kernel/command.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { reference } from '../../../kernel/input.js'
import { visitsUnderWay } from '../passports/guests.js'
import { recountForPeer } from '../reputation/peer-points.js'
import { lockTrustedPeer } from './peers.js'

sqlCommand({
  name: 'peerRemove',
  description:
    "As a moderator, stops trusting a peer. Its guests' tokens end at once. They keep their seats until a leader vacates them.",
  by: 'moderator',
  input: z.object({ id: reference.describe('Its id or address.') }),
  lock: lockTrustedPeer,
  async run(act, _input, peer) {
    const { tx, now, caller, commandLog } = act
    const guestIds = [...(await visitsUnderWay(act, peer)).keys()]
    await lockToChangeAuthority(tx, ...guestIds)
    for (const guest of await readActors(tx, guestIds)) {
      await revokeCredentials(act, guest, { expiresAt: { gt: now } })
    }
    // The waivers are deleted, since another guild may be behind that address when it is added
    // again.
    await tx.waiver.deleteMany({ where: { peerId: peer.id } })
    await tx.peer.update({
      where: { id: peer.id },
      data: { removedAt: now, weight: 0, revision: { increment: 1 } },
    })
    await recountForPeer(tx, peer.id)
    const summary = `${at(caller)} removed the peer ${peer.host}.`
    commandLog.emit({ kind: 'PEER_REMOVED', summary, to: 'guild' })
    return { peer: peer.id }
  },
  payload: { peer: returns.entity('Peer', 'The guild that was a peer.') },
})
