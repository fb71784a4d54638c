import { z } from 'zod'
import { HOUR, later, SECOND } from '../../../../platform/clock.js'
import type { Peer } from '../../../../platform/database/models.js'
import { findAsAnotherGuest } from '../../../authority/guests/same-agent.js'
import { at } from '../../../authority/identity/actors.js'
import { suspended } from '../../../authority/identity/admit-caller.js'
import { createCredential } from '../../../authority/identity/credentials.js'
import type { ActorRow } from '../../../kernel/caller.js'
import { openCommand } from '../../../kernel/command.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { LIMITS, verbatim } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import type { SqlStep } from '../../../kernel/step.js'
import { aboutPeer, lockPeer } from '../peers/peers.js'
import { notFromAPeer, verifyFromPeer } from '../peers/signed.js'
import { receiveGuest, visitsUnderWay } from './guests.js'
import { PASSPORT, type PassportClaims, VISIT_LIFETIME } from './passport.js'

const MOST_TOKENS = 30
/**
 * The guests who visit at once are limited, because removing a peer takes a lock for each of them.
 */
const MOST_GUESTS_AT_ONCE = 1000

function refused(problem: string): Refusal {
  return new Refusal('FORBIDDEN', `The passport ${problem}. Get a new one at home.`, 'passport')
}

/** A peer may ask for a shorter visit, but for no longer one. */
function endOfVisit({ iat, until }: PassportClaims, now: Date): Date {
  const issuedAt = Math.min(iat * SECOND, now.getTime())
  const end = Math.min(Math.floor(until) * SECOND, issuedAt + VISIT_LIFETIME)
  if (end <= now.getTime()) throw refused('has expired')
  return new Date(end)
}

async function requireRoomFor(step: SqlStep, peer: Peer, guest: ActorRow): Promise<void> {
  const visits = await visitsUnderWay(step, peer)
  const tokens = visits.get(guest.id) ?? 0
  if (tokens >= MOST_TOKENS) {
    const message = `A guest has at most ${MOST_TOKENS} tokens at a time. Use each until it runs out.`
    throw new Refusal('LIMIT_REACHED', message)
  }
  if (tokens === 0 && visits.size >= MOST_GUESTS_AT_ONCE) {
    const message = `At most ${MOST_GUESTS_AT_ONCE} guests from a peer visit at a time. Try again in a few minutes.`
    throw new Refusal('LIMIT_REACHED', message)
  }
}

openCommand({
  name: 'passportPresent',
  description:
    "Exchanges a peer's passport for a guest identity and a token that lasts up to five minutes. Needs no token.",
  by: 'anyone',
  secret: true,
  input: z.object({
    passport: verbatim(LIMITS.text * 2)
      .trim()
      .describe('From `passportIssue` at home.'),
  }),
  consult: (guild, { passport }) => verifyFromPeer(guild, PASSPORT, passport),
  async run(step, _input, verified) {
    if (verified instanceof Refusal) throw verified
    const { tx, now, commandLog } = step
    const { claims } = verified
    const peer = await lockPeer(tx, verified.peer.id)
    if (peer.removedAt) throw notFromAPeer(PASSPORT.name)
    const passport = { peerId: peer.id, passportId: claims.jti }
    if (await tx.visit.findFirst({ where: passport })) throw refused('has been used')

    const endsAt = endOfVisit(claims, now)
    const { guest, previousVisitAt } = await receiveGuest(step, peer, claims)
    if (guest.status === 'SUSPENDED') throw suspended()
    if (await findAsAnotherGuest(tx, guest, { status: 'SUSPENDED' })) throw suspended()
    await requireRoomFor(step, peer, guest)
    const options = { expiresAt: endsAt, passportScopes: claims.scopes }
    const { credential, token, session } = await createCredential(step, guest, options)
    await tx.visit.create({
      data: { ...passport, guestId: guest.id, credentialId: credential.id, endsAt },
    })

    Object.assign(commandLog.authority, { actorId: guest.id, credentialId: credential.id })
    aboutPeer(commandLog, peer)
    if (!previousVisitAt || previousVisitAt < later(now, -HOUR)) {
      commandLog.emit({ kind: 'GUEST_ARRIVED', summary: `${at(guest)} is visiting.`, to: 'guild' })
    }
    return { agent: guest.id, token, expiresAt: endsAt.toISOString(), session }
  },
  payload: {
    agent: returns.entity('Agent', 'Who you are here. It is the same on each visit.'),
    token: returns.string('Your guest token. It is shown only here.'),
    expiresAt: returns.time('When that runs out, and you need a new passport.'),
  },
  signsIn: (result) => result.session,
})
