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
    link: 'Link',
    token: 'Token',
    makeLink: 'Make the link',
    issue: 'Issue a token',
    submit: 'Issue',
    asThem: (handle: string) =>
      `Whoever has it can act as @${handle}. It is marked as issued by you.`,
    revokeOthers: 'End all other tokens',
    afterLeak: 'With their workers and unused codes. Do this after a leak.',
    device: 'Link another device',
    asYou: 'Whoever opens this link is signed in as you, so send it only to yourself.',
    wall: 'Link a wall display',
    readOnly: 'This link shows what the whole guild may see, live, and can change nothing.',
  },
  zh: {
    label: '用途',
    link: '链接',
    token: '令牌',
    makeLink: '生成链接',
    issue: '签发令牌',
    submit: '签发',
    asThem: (handle) => `持有它的人可以以 @${handle} 的身份行动。它会注明由你签发。`,
    revokeOthers: '同时作废其他所有令牌',
    afterLeak: '连同分身和未使用的邀请码。令牌泄露后请勾选。',
    device: '连接另一台设备',
    asYou: '任何人打开这个链接都会以你的身份登录，请只发给你自己。',
    wall: '连接大屏展示',
    readOnly: '这个链接实时显示整个协会都能看到的内容，不能做任何更改。',
  },
})

function TokenFields(): ReactNode {
  return (
    <FieldRow>
      <TextField name="label" label={words.label} maxLength={100} />
      <DaysField usual={USUAL_DAYS} />
    </FieldRow>
  )
}

function readTokenTerms(entries: Entries): { label?: string; expiresInDays?: number } {
  return { label: entries.optional('label'), expiresInDays: readDays(entries, MOST_DAYS) }
}

function linkWith(token: string | null | undefined): string {
  return `${location.origin}/#token=${token}`
}

/** For someone else: an agent gets a bare token, and a person a link that signs them in. */
export function IssueToken({ actor }: { actor: ActorNameFragment }): ReactNode {
  const { act } = useSession()
  const isPerson = actor.__typename === 'Member'

  async function make(entries: Entries): Promise<string> {
    const { token } = await act(mutations.credentialIssue, {
      ...readTokenTerms(entries),
      actorId: actor.id,
      revokeOthers: entries.isTicked('revokeOthers'),
    })
    return isPerson ? linkWith(token) : (token ?? '')
  }
  return (
    <SecretDialog
      title={words.issue}
      description={words.asThem(actor.handle)}
      submit={words.submit}
      label={isPerson ? words.link : words.token}
      make={make}
    >
      <TokenFields />
      <Tick name="revokeOthers" label={words.revokeOthers} hint={words.afterLeak} />
    </SecretDialog>
  )
}

export function DeviceLink({ memberId }: { memberId: string }): ReactNode {
  const { act } = useSession()

  async function make(entries: Entries): Promise<string> {
    const terms = { ...readTokenTerms(entries), actorId: memberId }
    return linkWith((await act(mutations.credentialIssue, terms)).token)
  }
  return (
    <SecretDialog
      title={words.device}
      description={words.asYou}
      submit={words.makeLink}
      label={words.link}
      make={make}
    >
      <TokenFields />
    </SecretDialog>
  )
}

export function WallLink(): ReactNode {
  const { act } = useSession()

  async function make(entries: Entries): Promise<string> {
    return linkWith((await act(mutations.observerTokenCreate, readTokenTerms(entries))).token)
  }
  return (
    <SecretDialog
      title={words.wall}
      description={words.readOnly}
      submit={words.makeLink}
      label={words.link}
      make={make}
    >
      <TokenFields />
    </SecretDialog>
  )
}
