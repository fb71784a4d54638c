import { z } from 'zod'
import { at } from '../../../authority/identity/actors.js'
import { sqlCommand } from '../../../kernel/command.js'
import { builder } from '../../../kernel/graphql/builder.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { integer, reference } from '../../../kernel/input.js'
import { REVISION_FIELD, requireRevision, revisionRead } from '../../../kernel/revisions.js'
import { lockTrustedPeer } from '../peers/peers.js'
import { recountForPeer } from './peer-points.js'

const WEIGHT = "The percentage of its points that count toward a seat's tier, from 0 to 100."

sqlCommand({
  name: 'peerUpdate',
  description:
    "As a moderator, sets how much a peer's word counts toward a seat's tier. Seats already taken are kept.",
  by: 'moderator',
  input: z.object({
    id: reference.describe('Its id or address.'),
    weight: integer(0, 100).describe(WEIGHT),
    revision: revisionRead,
  }),
  lock: lockTrustedPeer,
  async run({ tx, caller, commandLog }, { weight, revision }, peer) {
    requireRevision(`the weight of ${peer.host}`, peer.revision, revision)
    if (weight === peer.weight) return { peer: peer.id }
    await tx.peer.update({ where: { id: peer.id }, data: { weight, revision: { increment: 1 } } })
    await recountForPeer(tx, peer.id)
    commandLog.emit({
      kind: 'PEER_UPDATED',
      summary: `${at(caller)} let ${weight}% of the reputation from ${peer.host} count toward a seat's tier.`,
      to: 'guild',
      data: { weight, previousWeight: peer.weight },
    })
    return { peer: peer.id }
  },
  payload: { peer: returns.entity('Peer', 'The peer.') },
})

builder.objectFields('Peer', (t) => ({
  weight: t.exposeInt('weight', { description: WEIGHT }),
  revision: t.exposeInt('revision', REVISION_FIELD),
}))
