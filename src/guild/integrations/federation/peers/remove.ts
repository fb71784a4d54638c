import { z } from 'zod'
import { at, readActors } from '../../../authority/identity/actors.js'
import { lockToChangeAuthority } from '../../../authority/identity/authority-locks.js'
import { revokeCredentials } from '../../../authority/identity/revoke.js'
import { command } from '../../../kernel/command.js'
import { mutation, returns } from '../../../kernel/graphql/mutation.js'
import { reference } from '../../../kernel/input.js'
import { visitsUnderWay } from '../passports/guests.js'
import { recountForPeer } from '../reputation/peer-points.js'
import { lockTrustedPeer } from './peers.js'

const peerRemove = command({
  name: 'peerRemove',
  by: 'moderator',
  input: z.object({ id: reference }),
  lock: lockTrustedPeer,
  async run(act, _input, peer) {
    const { tx, now, caller, commandLog } = act
    const guestIds = [...(await visitsUnderWay(act, peer)).keys()]
    await lockToChangeAuthority(tx, ...guestIds)
    for (const guest of await readActors(tx, guestIds)) {
      await revokeCredentials(act, guest, { expiresAt: { gt: now } })
    }
    // Whoever adds that address again may find someone else behind it.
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
})

mutation(peerRemove, {
  description:
    "As a moderator, stops trusting a peer. Its guests' tokens end at once. They keep their seats until a leader vacates them.",
  args: (arg) => ({ id: arg.id({ required: true, description: 'Its id or address.' }) }),
  payload: { peer: returns.entity('Peer', 'The guild that was a peer.') },
})
