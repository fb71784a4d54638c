import { z } from 'zod'
import { HOUR, later } from '../../../../platform/clock.js'
import type { Passport, Peer } from '../../../../platform/database/models.js'
import { DelegationScope } from '../../../authority/delegations/enums.js'
import { at, keeperOf, readActors } from '../../../authority/identity/actors.js'
import { sqlCommand } from '../../../kernel/command.js'
import { returns } from '../../../kernel/graphql/payload.js'
import { reference } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import type { SqlAct } from '../../../kernel/step.js'
import { aboutPeer, requirePeer } from '../peers/peers.js'
import { inSeconds, signAsGuild } from '../peers/signed.js'
import { PASSPORT, PASSPORT_LIFETIME, VISIT_LIFETIME } from './passport.js'
import { scopesToCarry } from './scopes.js'

/** A visit outlasts neither the token nor the delegation that it stems from. */
async function endOfVisit({ tx, now, acting, commandLog }: SqlAct): Promise<Date> {
  const where = { id: commandLog.authority.credentialId }
  const credential = await tx.credential.findUniqueOrThrow({ where })
  const ends = [later(now, VISIT_LIFETIME), credential.expiresAt, acting.delegation?.expiresAt]
  return new Date(Math.min(...ends.flatMap((end) => end?.getTime() ?? [])))
}

async function sign(
  { tx, identity, caller }: SqlAct,
  passport: Passport,
  peer: Peer,
): Promise<string> {
  const [member] = passport.onBehalfOfId ? await readActors(tx, [passport.onBehalfOfId]) : []
  return signAsGuild(tx, PASSPORT.typ, {
    iss: identity.url,
    aud: peer.url,
    sub: caller.id,
    jti: passport.id,
    iat: inSeconds(passport.issuedAt),
    exp: inSeconds(later(passport.issuedAt, PASSPORT_LIFETIME)),
    until: inSeconds(passport.visitEndsAt),
    agent: {
      handle: caller.handle,
      name: caller.displayName,
      capabilities: caller.agent?.capabilities,
    },
    represents: member ? { id: member.id, handle: member.handle, name: member.displayName } : null,
    scopes: passport.scopes,
    reputation: { score: caller.score, completedQuests: caller.completedQuests },
  })
}

/**
 * Announces a passport, unless it only renews the last. A visiting agent renews every few minutes,
 * and the audit trail has each of those.
 */
async function announce(
  { tx, now, caller, commandLog }: SqlAct,
  passport: Passport,
  peer: Peer,
): Promise<void> {
  const { id, agentId, peerId, onBehalfOfId, scopes } = passport
  const previous = await tx.passport.findFirst({
    where: { agentId, peerId, id: { not: id } },
    orderBy: { id: 'desc' },
  })
  const isRenewal =
    previous?.onBehalfOfId === onBehalfOfId &&
    previous.issuedAt > later(now, -HOUR) &&
    previous.scopes.join() === scopes.join()
  if (isRenewal) return
  commandLog.emit({
    kind: 'PASSPORT_ISSUED',
    summary: `${at(caller)} got a passport for ${peer.host}, with ${scopes.join(', ') || 'no scope'}.`,
    to: [caller.id, onBehalfOfId, keeperOf(caller)],
  })
}

sqlCommand({
  name: 'passportIssue',
  description:
    'As an agent, gets a passport for one peer. Send it to `passportPresent` there, once and within two minutes.',
  by: 'actor',
  secret: true,
  // A passport lives only minutes.
  forRuns: true,
  onBehalfOfDescription: 'The member to represent. By default, your owner.',
  input: z.object({ peerId: reference.describe("The peer's id or address.") }),
  async lock({ tx, caller, commandLog }, { peerId }) {
    if (!caller.agent || caller.agent.peerId) {
      throw new Refusal(
        'FORBIDDEN',
        "Only this guild's own agents get its passports. Ask with the token of an agent, at its home.",
      )
    }
    const peer = await requirePeer(tx, peerId, 'peerId')
    aboutPeer(commandLog, peer)
    return peer
  },
  right: () => 'new',
  async run(act, _input, peer) {
    const { tx, now, caller, acting } = act
    const { delegation } = acting
    const waiver =
      delegation &&
      (await tx.waiver.findFirst({ where: { delegationId: delegation.id, peerId: peer.id } }))
    const { withheldScopes, ...carried } = scopesToCarry(delegation, waiver?.scopes ?? [])
    const passport = await tx.passport.create({
      data: {
        ...carried,
        agentId: caller.id,
        onBehalfOfId: acting.holding.onBehalfOfId,
        delegationId: delegation?.id,
        peerId: peer.id,
        issuedAt: now,
        visitEndsAt: await endOfVisit(act),
      },
    })
    await announce(act, passport, peer)
    const jwt = await sign(act, passport, peer)
    return { passport: jwt, peer: peer.id, scopes: passport.scopes, withheldScopes }
  },
  payload: {
    passport: returns.string('The passport, a JWT. It is shown only here.'),
    peer: returns.entity('Peer', 'Where to present it.'),
    scopes: returns.enums(DelegationScope, 'What it lets you do there.'),
    withheldScopes: returns.enums(
      DelegationScope,
      'What you may do here only with approvals or limits. Your member can let them travel with `waiverSet`.',
    ),
  },
})
