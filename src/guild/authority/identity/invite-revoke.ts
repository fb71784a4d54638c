import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { Refusal } from '../../kernel/refusal.js'
import { at } from './actors.js'
import { invitesManagedBy } from './invites.js'

sqlCommand({
  name: 'inviteRevoke',
  description: 'Withdraws an unused invite: your own or, for a moderator, any.',
  by: 'member',
  input: z.object({ id: reference.describe("The invite's id.") }),
  async lock({ tx, caller, commandLog }, { id }) {
    const invite = await requireById('invite', ['id', id], (where) =>
      tx.invite.findFirst({ where: { AND: [where, invitesManagedBy(caller)] } }),
    )
    commandLog.about({ type: 'invite', id: invite.id, title: invite.kind })
    if (invite.issuerId !== caller.id) commandLog.authority.asModerator = true
    return invite
  },
  async run({ tx, now, caller, commandLog }, _input, invite) {
    const { count } = await tx.invite.updateMany({
      where: { id: invite.id, usedAt: null, revokedAt: null },
      data: { revokedAt: now },
    })
    if (count === 0) {
      throw new Refusal(
        'INVALID_TRANSITION',
        'The invite has already been used or revoked. It lets nobody else in, so leave it as it is.',
      )
    }
    const summary = `${at(caller)} revoked an invite.`
    commandLog.emit({ kind: 'INVITE_REVOKED', summary, to: [caller.id, invite.issuerId] })
    return { invite: invite.id }
  },
  payload: { invite: returns.entity('Invite', 'The invite.') },
})
