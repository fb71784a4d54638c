import { z } from 'zod'
import type { Sql } from '../../../platform/database/client.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import type { ChatGroup } from '../../../platform/database/models.js'
import { authorize } from '../../authority/delegations/authorize.js'
import { at } from '../../authority/identity/actors.js'
import { command, openCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import type { LockedParty } from '../../kernel/locked-party.js'
import { Refusal } from '../../kernel/refusal.js'
import type { CallerStep, SqlStep, Step } from '../../kernel/step.js'
import { asLeader, lockParty, namedParty, partyName } from '../../work/parties/parties.js'
import { BOUND_GROUP, groupBoundTo } from './chat-store.js'
import { issueCode, redeemCode, returnsCode } from './codes.js'
import { endBinding } from './unbinding.js'

const SCOPE = 'COORDINATE_PARTY'

export function findBoundGroup(
  sql: Sql,
  chat: { appId: string; chatId: string },
): Promise<ChatGroup | null> {
  return sql.chatGroup.findFirst({ where: { ...chat, unboundAt: null } })
}

function checkBindable(step: Step, party: LockedParty): void {
  if (party.status === 'DISBANDED')
    throw new Refusal(
      'INVALID_TRANSITION',
      'The party has disbanded. Bind the group to another party.',
    )
  if (groupBoundTo(step, party)) {
    throw new Refusal(
      'INVALID_TRANSITION',
      'The party has a chat group already. Let it go first, with chatUnbind.',
    )
  }
}

const partyReference = reference.describe("The party's id, or its quest's code.")

command({
  name: 'chatBindCodeCreate',
  description:
    "As a party's leader, makes a code to type in a chat group as `/teamroom bind CODE`. Everyone in that group then reads the party's room, and is heard in it.",
  secret: true,
  by: 'actor',
  scope: SCOPE,
  changesRights: false,
  input: z.object({ partyId: partyReference }),
  load: ({ partyId }) => [namedParty(partyId, BOUND_GROUP)],
  subject: (step, { partyId }) => lockParty(step, partyId, 'partyId'),
  right: asLeader,
  terms: (party) => ({
    words: `make a code that opens the room of ${partyName(party)} to a chat group`,
    resolved: { partyId: party.id },
  }),
  decide(act, _input, party) {
    checkBindable(act, party)
    const terms = { kind: 'BIND', subjectId: party.id, wakePath: null } as const
    return issueCode(act, terms, `bind a chat group to ${partyName(party)}`)
  },
  payload: returnsCode,
})

/**
 * Refuses a group that is bound to another party. A group is free again once its party has
 * disbanded.
 */
async function claimGroup(
  { tx, now }: SqlStep,
  chat: { appId: string; chatId: string },
): Promise<void> {
  await lockExclusive(tx, `chat group ${chat.appId} ${chat.chatId}`)
  const earlier = await findBoundGroup(tx, chat)
  if (!earlier) return
  if ((await tx.party.count({ where: { id: earlier.partyId, status: 'DISBANDED' } })) === 0) {
    throw new Refusal(
      'INVALID_TRANSITION',
      "This group is bound to another party. That party's leader can let it go, with chatUnbind.",
    )
  }
  await tx.chatGroup.update({ where: { id: earlier.id }, data: { unboundAt: now } })
}

/** The code's issuer must still have the right that making it took. */
function lockBindable(issuer: CallerStep, partyId: string): LockedParty {
  const party = lockParty(issuer, partyId, 'code')
  issuer.commandLog.authority.scope = SCOPE
  authorize(issuer, SCOPE, asLeader(party), undefined)
  checkBindable(issuer, party)
  return party
}

/** It has no mutation, since only the bridge can know in which group a code was typed. */
export const chatBind = openCommand({
  name: 'chatBind',
  by: 'bridge',
  input: z.object({ codeHash: z.string(), appId: z.string(), chatId: z.string() }),
  async run(step, { codeHash, ...chat }) {
    const { tx, now, commandLog } = step
    const { code, issuer } = await redeemCode(step, codeHash, 'BIND')
    const party = await decide(issuer, (deciding) => lockBindable(deciding, code.subjectId))
    await claimGroup(step, chat)
    await tx.chatGroup.create({
      data: {
        ...chat,
        partyId: party.id,
        boundById: issuer.caller.id,
        madeWithId: code.credentialId,
        boundAt: now,
      },
    })
    const summary = `${at(issuer.caller)} bound a chat group to ${partyName(party)}.`
    commandLog.emit({ kind: 'CHAT_BOUND', summary, to: 'party' })
    return { name: party.name }
  },
})

command({
  name: 'chatUnbind',
  description: "As a party's leader or a moderator, ends the bridge to its chat group.",
  by: 'actor',
  scope: SCOPE,
  changesRights: false,
  input: z.object({ partyId: partyReference }),
  load: ({ partyId }) => [namedParty(partyId, BOUND_GROUP)],
  subject: (step, { partyId }) => lockParty(step, partyId, 'partyId'),
  right: (party) => ({ ...asLeader(party), moderators: true }),
  terms: (party) => ({
    words: `unbind the chat group of ${partyName(party)}`,
    resolved: { partyId: party.id },
  }),
  decide(act, _input, party) {
    const group = groupBoundTo(act, party)
    if (!group)
      throw new Refusal(
        'INVALID_TRANSITION',
        'The party has no chat group. To bind one, make a code with chatBindCodeCreate.',
      )
    endBinding(
      act,
      group,
      party,
      `${at(act.caller)} unbound the chat group of ${partyName(party)}.`,
    )
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party.') },
})
