import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { later, MINUTE } from '../../../platform/clock.js'
import { lockExclusive } from '../../../platform/database/locks.js'
import * as models from '../../../platform/database/models.js'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { Refusal } from '../../kernel/refusal.js'
import type { SqlAct } from '../../kernel/step.js'
import { at, requireMember } from './actors.js'
import { tokenTerms } from './credential-issue.js'
import { TOKEN_DAYS } from './credentials.js'
import { CODE_LENGTH, hashOfCode, spellCode } from './short-codes.js'

/**
 * How long a code works. One for someone else lasts longer, because it has to be sent to them
 * first.
 */
const MINUTES = { own: 10, forAnother: 60 }

const MOST_UNUSED = 10

async function refuseTooMany({ tx, now, caller }: SqlAct): Promise<void> {
  const unused = await tx.signInCode.count({
    where: { madeWith: { actorId: caller.id }, usedAt: null, expiresAt: { gt: now } },
  })
  if (unused < MOST_UNUSED) return
  const message = `You have ${MOST_UNUSED} unused sign-in codes. Use one, or wait until one expires.`
  throw new Refusal('LIMIT_REACHED', message)
}

sqlCommand({
  name: 'signInCodeCreate',
  description:
    'Makes a short code that `memberClaim` turns into a new token, for another device or a wall display. The code ends with the token that made it.',
  by: 'member',
  secret: true,
  input: tokenTerms.extend({
    kind: omittable(z.enum(models.CredentialKind).meta({ graphqlType: 'CredentialKind' })).describe(
      "The token's kind: ACTOR by default, or OBSERVER for a wall display.",
    ),
    memberId: omittable(reference).describe('For a moderator: whom it signs in, if not yourself.'),
  }),
  async lock({ tx, caller, commandLog }, { memberId = caller.id }) {
    const member = await requireMember(tx, memberId, 'memberId')
    commandLog.about({ type: 'actor', id: member.id, code: at(member) }, { targetId: member.id })
    if (member.id !== caller.id) {
      if (!caller.isModerator) {
        throw new Refusal(
          'FORBIDDEN',
          'Only a moderator can make a code for someone else. Ask one, or leave out memberId.',
        )
      }
      commandLog.authority.asModerator = true
    }
    await lockExclusive(tx, `sign-in codes ${caller.id}`)
    return member
  },
  async run(act, { kind = 'ACTOR', label, expiresInDays = TOKEN_DAYS }, member) {
    const { tx, now, caller, commandLog } = act
    await refuseTooMany(act)
    const code = spellCode(randomBytes(CODE_LENGTH))
    const minutes = member.id === caller.id ? MINUTES.own : MINUTES.forAnother
    const expiresAt = later(now, minutes * MINUTE)
    await tx.signInCode.create({
      data: {
        codeHash: hashOfCode(code),
        madeWithId: commandLog.authority.credentialId ?? '',
        memberId: member.id,
        kind,
        label,
        tokenDays: expiresInDays,
        expiresAt,
      },
    })
    const purpose = kind === 'OBSERVER' ? 'for a wall display' : `that signs in ${at(member)}`
    commandLog.emit({
      kind: 'CREDENTIAL_CODE_CREATED',
      summary: `${at(caller)} made a code ${purpose}.`,
      to: [caller.id, member.id],
    })
    return { code, expiresAt: expiresAt.toISOString() }
  },
  payload: {
    code: returns.string(
      `It works once, for ${MINUTES.own} minutes, or for ${MINUTES.forAnother} if it is for someone else. It is shown only here.`,
    ),
    expiresAt: returns.time('When the code stops working.'),
  },
})
