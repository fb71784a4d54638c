import { beforeEach, describe, expect, test } from 'vitest'
import { STANDING_PARTY_TRANSITIONS } from '../../../src/guild/work/parties/transitions.js'
import { PartyStatus } from '../../../src/platform/database/models.js'
import { GuildInMemory } from '../../support/memory/guild.js'
import { standingParty } from '../../support/teams.js'

let guild
let leader
let fellow
let newcomer

beforeEach(() => {
  guild = new GuildInMemory()
  leader = guild.freeAgent('Leader')
  fellow = guild.freeAgent('Fellow')
  newcomer = guild.freeAgent('Newcomer')
})

const ACTIONS = {
  edit: (id) => leader.attempt('partyUpdate', { id, input: { name: 'Hill wardens' } }),
  apply: (id) => newcomer.attempt('partyApply', { id }),
  admit: (id) => leader.attempt('partyInvite', { id, actorId: newcomer.id }),
  dismiss: (id) => leader.attempt('partyRemoveMember', { id, actorId: fellow.id }),
  recruit: (id) => leader.attempt('partySetStatus', { id, status: 'RECRUITING' }),
  activate: (id) => leader.attempt('partySetStatus', { id, status: 'ACTIVE' }),
  deliver: (id) => leader.attempt('partySetStatus', { id, status: 'DELIVERING' }),
  disband: (id) => leader.attempt('partyDisband', { id }),
}

const PATH_TO = {
  RECRUITING: [],
  ACTIVE: ['activate'],
  DELIVERING: ['activate', 'deliver'],
  DISBANDED: ['disband'],
}

test('the table holds these moves and no others', () => {
  const moves = Object.entries(STANDING_PARTY_TRANSITIONS).flatMap(([from, actions]) =>
    Object.entries(actions).map(([action, to]) => `${from} ${action} ${to}`),
  )
  expect(new Set(moves)).toEqual(
    new Set([
      'RECRUITING apply RECRUITING',
      'RECRUITING admit RECRUITING',
      'RECRUITING activate ACTIVE',
      'ACTIVE admit ACTIVE',
      'ACTIVE recruit RECRUITING',
      'ACTIVE deliver DELIVERING',
      'DELIVERING activate ACTIVE',
      ...['RECRUITING', 'ACTIVE', 'DELIVERING'].flatMap((state) => [
        `${state} edit ${state}`,
        `${state} dismiss ${state}`,
        `${state} disband DISBANDED`,
      ]),
    ]),
  )
})

test('every state and every action is tried', () => {
  const actions = Object.values(STANDING_PARTY_TRANSITIONS).flatMap((moves) => Object.keys(moves))
  expect(new Set(Object.keys(ACTIONS))).toEqual(new Set(actions))
  expect(new Set(Object.keys(PATH_TO))).toEqual(new Set(Object.values(PartyStatus)))
})

describe.each(Object.keys(PATH_TO))('a standing party that is %s', (state) => {
  for (const [action, act] of Object.entries(ACTIONS)) {
    const next = STANDING_PARTY_TRANSITIONS[state][action]

    test(next ? `is ${next} after ${action}` : `refuses ${action}`, async () => {
      const { id } = await standingParty(leader, [fellow])
      for (const earlier of PATH_TO[state]) ACTIONS[earlier](id)
      expect(act(id).userErrors).toMatchObject(next ? [] : [{ code: 'INVALID_TRANSITION' }])
      expect(guild.copy.find('Party', id).status).toBe(next ?? state)
    })
  }
})
