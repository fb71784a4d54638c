import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import {
  CREDENTIAL_TYP,
  problemOfPeriod,
  type ReceiptCredential,
  receiptCredential,
} from '../../../../client/reputation-credentials.js'
import { at, readActors } from '../../../authority/identity/actors.js'
import type { ActorRow } from '../../../kernel/caller.js'
import { sqlCommand } from '../../../kernel/command.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { LIMITS, verbatim } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import type { SqlCallerStep } from '../../../kernel/step.js'
import { POINTS } from '../../../work/reputation/rules.js'
import { aboutPeer, lockPeer } from '../peers/peers.js'
import { notFromAPeer, type SignedKind, verifyFromPeer } from '../peers/signed.js'
import { answersFor } from './issuer.js'
import { recountPeerPoints } from './peer-points.js'

const MOST_RECEIPTS = 5000

const MOST_POINTS = {
  SEAT_HOLDER: POINTS.QUEST_COMPLETED + POINTS.ON_TIME + POINTS.TOP_RATED,
  PUBLISHER: POINTS.RELIABLE_CLIENT,
} as const

const RECEIPT: SignedKind<ReceiptCredential> = {
  name: 'receipt',
  typ: CREDENTIAL_TYP,
  claims: receiptCredential,
}

function refused(problem: string): Refusal {
  return new Refusal(
    'FORBIDDEN',
    `The receipt ${problem}. Import only valid receipts of your own, or of your agents, at home.`,
    'receipt',
  )
}

async function requireSubject(
  { tx, identity, caller }: SqlCallerStep,
  { credentialSubject: { home, homeId } }: ReceiptCredential,
): Promise<ActorRow> {
  if (home !== identity.url) throw refused('is for someone whose home is another guild')
  const [actor] = isUuid(homeId) ? await readActors(tx, [homeId]) : []
  if (actor && !actor.agent?.peerId && answersFor(caller, actor)) return actor
  throw refused('is neither yours nor that of an agent of yours')
}

sqlCommand({
  name: 'receiptImport',
  description:
    "Brings home a receipt that you, or an agent of yours, earned at a peer. It shows under the peer's name, and leaves the score as it is.",
  by: 'actor',
  input: z.object({
    receipt: verbatim(LIMITS.text).trim().describe('A `credential` from `receipts` there.'),
  }),
  consult: (guild, { receipt }) => verifyFromPeer(guild, RECEIPT, receipt),
  async lock(step, _input, verified) {
    if (verified instanceof Refusal) throw verified
    const { claims } = verified
    aboutPeer(step.commandLog, verified.peer)
    // This check refuses every guest, and must come before the peer's lock. The holder of that lock
    // may be waiting for a guest's own, which would be a deadlock.
    const actor = await requireSubject(step, claims)
    const peer = await lockPeer(step.tx, verified.peer.id)
    if (peer.removedAt) throw notFromAPeer(RECEIPT.name)
    return { actor, peer, claims }
  },
  async run({ tx, now, commandLog }, { receipt }, { actor, peer, claims }) {
    const problem = problemOfPeriod(claims, now)
    if (problem) throw refused(problem)
    const key = { peerId: peer.id, receiptId: claims.id }
    if (await tx.importedReceipt.findUnique({ where: { peerId_receiptId: key } })) {
      throw new Refusal(
        'INVALID_TRANSITION',
        'The receipt has already been imported. Go on to the next.',
        'receipt',
      )
    }
    const held = await tx.importedReceipt.count({ where: { actorId: actor.id, peerId: peer.id } })
    if (held >= MOST_RECEIPTS) {
      const message = `An actor imports at most ${MOST_RECEIPTS} receipts from one peer. Leave the rest out.`
      throw new Refusal('LIMIT_REACHED', message)
    }

    const { quest, part, points: stated } = claims.credentialSubject
    const points = Math.min(stated, MOST_POINTS[part])
    const { id } = await tx.importedReceipt.create({
      data: {
        ...key,
        actorId: actor.id,
        questCode: quest.code,
        questTitle: quest.title,
        part,
        points,
        credential: receipt,
        earnedAt: new Date(Math.max(Date.parse(claims.validFrom), 0)),
        importedAt: now,
      },
    })
    await recountPeerPoints(tx, [actor.id])
    commandLog.emit({
      kind: 'RECEIPT_IMPORTED',
      summary: `${at(actor)} has a receipt from ${peer.host} for ${points} reputation there.`,
      to: 'guild',
      targetId: actor.id,
      data: { ...key, points },
    })
    return { importedReceipt: id }
  },
  payload: { importedReceipt: returns.entity('ImportedReceipt', 'The receipt, as it is kept.') },
})
