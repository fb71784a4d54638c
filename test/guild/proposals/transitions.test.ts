import { beforeEach, describe, expect, test } from 'vitest'
import { PROPOSAL_TRANSITIONS } from '../../../src/guild/work/proposals/transitions.js'
import { ProposalStatus } from '../../../src/platform/database/models.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { publish } from '../../support/quests.js'
import { propose, usd } from '../../support/teams.js'

let guild
let host
let candidate
let quest

beforeEach(async () => {
  guild = new GuildInMemory()
  host = guild.freeAgent('Host')
  candidate = guild.freeAgent('Candidate')
  // A second seat keeps the quest open, so that only the proposal's own state can refuse.
  quest = await publish(host, ['scout', 'scribe'])
})

const role = 'scout'

const KINDS = {
  invitation: {
    open: () => propose(host, 'questInvite', quest, { role, actorId: candidate.id }),
    accept: (id) => candidate.attempt('invitationAccept', { id }),
    decline: (id) => candidate.attempt('invitationDecline', { id }),
    withdraw: (id) => host.attempt('invitationWithdraw', { id }),
  },
  application: {
    open: () => propose(candidate, 'questApply', quest, { role }),
    accept: (id) => host.attempt('applicationAccept', { id }),
    decline: (id) => host.attempt('applicationDecline', { id }),
    withdraw: (id) => candidate.attempt('applicationWithdraw', { id }),
  },
  offer: {
    open: () => propose(candidate, 'offerMake', quest, { role, reward: usd(50) }),
    counter: (id) => host.attempt('offerCounter', { id, revision: 1, reward: usd(45) }),
    accept: (id) => host.attempt('offerAccept', { id, revision: 1 }),
    decline: (id) => host.attempt('offerDecline', { id }),
    withdraw: (id) => candidate.attempt('offerWithdraw', { id }),
  },
}

const AFTER = { counter: 'PENDING', accept: 'ACCEPTED', decline: 'DECLINED', withdraw: 'WITHDRAWN' }

const WAY_TO = {
  ACCEPTED: (actions, { id }) => actions.accept(id),
  DECLINED: (actions, { id }) => actions.decline(id),
  WITHDRAWN: (actions, { id }) => actions.withdraw(id),
  EXPIRED: (_actions, { expiresAt }) => guild.advance(expiresAt - guild.now()),
  CLOSED: () => guild.freeAgent('Rival').do('questAccept', { id: quest.id, role }),
}

test('every state and every action is tried', () => {
  expect(PROPOSAL_TRANSITIONS.PENDING).toEqual({ ...AFTER, expire: 'EXPIRED', close: 'CLOSED' })
  expect(new Set(['PENDING', ...Object.keys(WAY_TO)])).toEqual(
    new Set(Object.values(ProposalStatus)),
  )
})

describe.each(Object.entries(KINDS))('an %s', (_kind, { open, ...actions }) => {
  describe.each(Object.entries(actions))('on %s', (action, act) => {
    test(`goes from PENDING to ${AFTER[action]}`, async () => {
      const { id } = await open()
      expect(act(id)).toMatchObject({ userErrors: [], proposal: { status: AFTER[action] } })
    })

    test.each(Object.keys(WAY_TO))('refuses once it is %s', async (state) => {
      const proposal = await open()
      WAY_TO[state](actions, proposal)
      expect(act(proposal.id).userErrors).toMatchObject([
        { code: 'INVALID_TRANSITION', message: expect.stringContaining(`is ${state}`) },
      ])
    })
  })
})
