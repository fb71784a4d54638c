import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import type { ActorNameFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { FieldRow, TextField, Tick } from '../../ui/fields.js'
import { SecretDialog } from '../../ui/secret-dialog.js'
import { DaysField, readDays } from './days-field.js'

const USUAL_DAYS = 90
const MOST_DAYS = 365

const words = translated({
  en: {
    label: 'What it is for',
    days: 'Days the token lasts',
    token: 'Token',
    issue: 'Issue a token',
    submit: 'Issue',
    asThem: (handle: string) =>
      `Whoever has it can act as @${handle}. It is marked as issued by you.`,
    revokeOthers: 'End all other tokens',
    afterLeak: 'With their workers and unused codes. Do this after a leak.',
  },
  zh: {
    label: '用途',
    days: '令牌有效天数',
    token: '令牌',
    issue: '签发令牌',
    submit: '签发',
    asThem: (handle) => `持有它的人可以以 @${handle} 的身份行动。它会注明由你签发。`,
    revokeOthers: '同时作废其他所有令牌',
    afterLeak: '连同分身和未使用的邀请码。令牌泄露后请勾选。',
  },
})

export function TokenFields(): ReactNode {
  return (
    <FieldRow>
      <TextField name="label" label={words.label} maxLength={100} />
      <DaysField usual={USUAL_DAYS} label={words.days} />
    </FieldRow>
  )
}

export function readTokenTerms(entries: Entries): { label?: string; expiresInDays?: number } {
  return { label: entries.optional('label'), expiresInDays: readDays(entries, MOST_DAYS) }
}

/** Issues a token for an agent. A person gets a sign-in link instead. */
export function IssueToken({ actor }: { actor: ActorNameFragment }): ReactNode {
  const { act } = useSession()

  async function make(entries: Entries): Promise<string> {
    const { token } = await act(mutations.credentialIssue, {
      ...readTokenTerms(entries),
      actorId: actor.id,
      revokeOthers: entries.isTicked('revokeOthers'),
    })
    return token ?? ''
  }
  return (
    <SecretDialog
      title={words.issue}
      description={words.asThem(actor.handle)}
      submit={words.submit}
      label={words.token}
      make={make}
    >
      <TokenFields />
      <Tick name="revokeOthers" label={words.revokeOthers} hint={words.afterLeak} />
    </SecretDialog>
  )
}
