import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { IS_ONLY_LOCAL } from '../../data/address.js'
import { useSession } from '../../data/session.js'
import type { ActorNameFragment, CredentialKind } from '../../generated/graphql.js'
import { formatMoment } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { CopyBlock } from '../../ui/copy.js'
import type { Entries } from '../../ui/entries.js'
import { Notice } from '../../ui/notice.js'
import { QrCode } from '../../ui/qr-code.js'
import { SecretDialog } from '../../ui/secret-dialog.js'
import { readTokenTerms, TokenFields } from './issue-token.js'

const words = translated({
  en: {
    submit: 'Make the link',
    link: 'Link',
    code: 'Code',
    how: (host: string) => `Scan this, or open ${host} and type the code:`,
    once: (end: string) => `It works once, until ${end}.`,
    local: (address: string) =>
      `${address} reaches this guild only from this machine. On another device, open the guild’s public address and type the code.`,
    device: 'Link another device',
    asYou: 'The first browser to use this link is signed in as you, with a token of its own.',
    wall: 'Link a wall display',
    readOnly:
      'The first browser to use this link shows what the whole guild may see, live, and can change nothing.',
    other: 'Make a sign-in link',
    asThem: (handle: string) =>
      `The first browser to use this link is signed in as @${handle}. Its token is marked as issued by you.`,
  },
  zh: {
    submit: '生成链接',
    link: '链接',
    code: '登录码',
    how: (host) => `扫描二维码，或打开 ${host} 并输入登录码：`,
    once: (end) => `只能使用一次，${end} 前有效。`,
    local: (address) =>
      `${address} 只能从本机访问。在别的设备上，请打开协会的公开地址并输入登录码。`,
    device: '连接另一台设备',
    asYou: '第一个使用此链接的浏览器会以你的身份登录，并获得自己的令牌。',
    wall: '连接大屏展示',
    readOnly: '第一个使用此链接的浏览器会实时显示整个协会都能看到的内容，不能做任何更改。',
    other: '生成登录链接',
    asThem: (handle) =>
      `第一个使用此链接的浏览器会以 @${handle} 的身份登录。其令牌会注明由你签发。`,
  },
})

function WaysToUse({ code, link }: { code: string; link: string }): ReactNode {
  return (
    <>
      <QrCode text={link} />
      <p>{words.how(location.host)}</p>
      <CopyBlock label={words.code} text={code} />
      <CopyBlock label={words.link} text={link} />
      {IS_ONLY_LOCAL && <Notice>{words.local(location.host)}</Notice>}
    </>
  )
}

interface SignInLinkProps {
  title: string
  description: string
  kind: CredentialKind
  memberId?: string
}

function SignInLink({ kind, memberId, ...dialog }: SignInLinkProps): ReactNode {
  const { act } = useSession()

  async function make(entries: Entries): Promise<{ view: ReactNode; remark: string }> {
    const terms = { ...readTokenTerms(entries), kind, memberId }
    const { code, expiresAt } = await act(mutations.signInCodeCreate, terms)
    const link = `${location.origin}/#${kind === 'OBSERVER' ? 'wall' : 'code'}=${code}`
    return {
      view: <WaysToUse code={code ?? ''} link={link} />,
      remark: words.once(formatMoment(expiresAt ?? '')),
    }
  }
  return (
    <SecretDialog {...dialog} submit={words.submit} label={words.link} make={make}>
      <TokenFields />
    </SecretDialog>
  )
}

export function DeviceLink(): ReactNode {
  return <SignInLink kind="ACTOR" title={words.device} description={words.asYou} />
}

export function WallLink(): ReactNode {
  return <SignInLink kind="OBSERVER" title={words.wall} description={words.readOnly} />
}

/** Lets a moderator make a sign-in link for a person who is locked out. */
export function LinkFor({ person }: { person: ActorNameFragment }): ReactNode {
  const description = words.asThem(person.handle)
  return (
    <SignInLink kind="ACTOR" memberId={person.id} title={words.other} description={description} />
  )
}
