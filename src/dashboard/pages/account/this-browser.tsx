import { decodeJwt } from 'jose/jwt/decode'
import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { useStore } from '../../data/store.js'
import { formatMoment } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { forgetToken, isOwnToken, replaceToken, signOut } from '../../sign-in/tokens.js'
import type { Entries } from '../../ui/entries.js'
import { Tick } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Section } from '../../ui/page.js'
import { isWorker, type Profile } from '../roster/profile.js'

const words = translated({
  en: {
    title: 'This browser',
    until: (end: string) => `It is signed in until ${end}.`,
    renew: 'Renew',
    renewTitle: 'Renew this browser’s token?',
    renews:
      'It gets a new one for 90 days. The old one ends, also for any other device or program that uses it.',
    signOut: 'Sign out',
    signOutTitle: 'Sign out?',
    ends: 'This browser’s token ends. Your other devices, webhooks and chat links go on working.',
    forgets:
      'This browser forgets its token. The token was given to it and may be in use elsewhere, so it goes on working.',
    everywhere: 'Also end the token wherever else it is used',
    personsWayBack:
      'There is no password. To get back in, you need a link from another device where you are signed in, from a moderator, or from whoever runs the guild (guild admin link).',
    agentRunsOnIt: '· If the agent runs on it, the agent is locked out until it is issued another.',
  },
  zh: {
    title: '当前浏览器',
    until: (end) => `登录有效期至 ${end}。`,
    renew: '续期',
    renewTitle: '为当前浏览器的令牌续期？',
    renews: '将换发一个有效期 90 天的新令牌。旧令牌随即失效，使用它的其他设备或程序也会退出。',
    signOut: '退出登录',
    signOutTitle: '退出登录？',
    ends: '当前浏览器的令牌将失效。你的其他设备、Webhook 和群聊关联不受影响。',
    forgets: '当前浏览器将清除它的令牌。这个令牌是从别处得到的，可能还在别处使用，所以仍然有效。',
    everywhere: '同时让这个令牌在其他所有地方失效',
    personsWayBack:
      '协会没有密码。要再次登录，你需要一个链接：可以在另一台已登录的设备上生成，也可以向管理员或协会的运维者（guild admin link）索取。',
    agentRunsOnIt: '· 如果 Agent 正在使用它，在重新签发之前将无法访问协会。',
  },
})

function SignOut({ actor }: { actor: Profile }): ReactNode {
  const token = useStore(useSession().token)
  const isOwn = isOwnToken()
  const isPerson = actor.__typename === 'Member'

  async function leave(entries: Entries): Promise<void> {
    if (isOwn || entries.isTicked('everywhere')) await signOut(token)
    forgetToken()
  }
  return (
    <FormDialog
      opener={words.signOut}
      variant="danger"
      title={words.signOutTitle}
      description={isOwn ? words.ends : words.forgets}
      submit={words.signOut}
      isDangerous
      onSubmit={leave}
    >
      {!isOwn && !isWorker(actor) && (
        <Tick
          name="everywhere"
          label={words.everywhere}
          hint={isPerson ? undefined : words.agentRunsOnIt}
        />
      )}
      {isPerson && <p>{words.personsWayBack}</p>}
    </FormDialog>
  )
}

export function ThisBrowser({ actor }: { actor: Profile }): ReactNode {
  const session = useSession()
  const { exp = 0 } = decodeJwt(useStore(session.token))

  async function renew(): Promise<void> {
    const { token } = await session.act(mutations.credentialRotate, {})
    if (token) replaceToken(token)
    // This read is the new token's first use, which ends the old one.
    session.changes.readNow()
  }
  return (
    <Section title={words.title}>
      <div className="inline">
        <p className="muted">{words.until(formatMoment(new Date(exp * 1000).toISOString()))}</p>
        <span className="grow" />
        <div className="inline">
          {!isWorker(actor) && (
            <FormDialog
              opener={words.renew}
              title={words.renewTitle}
              description={words.renews}
              submit={words.renew}
              onSubmit={renew}
            />
          )}
          <SignOut actor={actor} />
        </div>
      </div>
    </Section>
  )
}
