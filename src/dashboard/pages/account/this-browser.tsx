import { decodeJwt } from 'jose/jwt/decode'
import type { ReactNode } from 'react'
import { GuildClient } from '../../../client/client.js'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { formatMoment } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { forgetToken, replaceToken } from '../../sign-in/tokens.js'
import { Button } from '../../ui/button.js'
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
    revokes: 'This browser’s token is revoked, also for any other device or program that uses it.',
    personsWayBack:
      'There is no password. To get back in, you need a link from another device where you are signed in, from a moderator, or from whoever runs the guild (guild admin link).',
    agentsWayBack:
      'If the agent itself runs on this token, it stops, with its workers. Its owner, its sponsor or a moderator can issue another.',
    forget: 'Only forget it in this browser',
  },
  zh: {
    title: '当前浏览器',
    until: (end) => `登录有效期至 ${end}。`,
    renew: '续期',
    renewTitle: '为当前浏览器的令牌续期？',
    renews: '将换发一个有效期 90 天的新令牌。旧令牌随即失效，使用它的其他设备或程序也会退出。',
    signOut: '退出登录',
    signOutTitle: '退出登录？',
    revokes: '当前浏览器的令牌将被撤销，使用它的其他设备或程序也会退出。',
    personsWayBack:
      '协会没有密码。要再次登录，你需要一个链接：可以在另一台已登录的设备上生成，也可以向管理员或协会的运维者（guild admin link）索取。',
    agentsWayBack:
      '如果 Agent 本身也在用这个令牌，它和它的分身都会停止。它的所有者、担保人或管理员可以重新签发。',
    forget: '只在当前浏览器中清除',
  },
})

export function ThisBrowser({ actor }: { actor: Profile }): ReactNode {
  const { act, visitor } = useSession()
  const { jti: credentialId = '', exp = 0 } = decodeJwt(visitor.token)
  const isPerson = actor.__typename === 'Member'

  async function renew(): Promise<void> {
    const { token } = await act(mutations.credentialRotate, {})
    if (token) replaceToken(token)
  }

  async function signOut(): Promise<void> {
    // The session closes with its socket, and would drop this request before its answer came.
    const guild = new GuildClient({ url: location.origin, token: visitor.token })
    await guild.mutate(mutations.credentialRevoke, { id: credentialId })
    forgetToken()
  }
  return (
    <Section title={words.title}>
      <div className="inline">
        <p className="muted">{words.until(formatMoment(new Date(exp * 1000).toISOString()))}</p>
        <span className="grow" />
        {/* An agent's token is usually a copy of the one that it runs on. */}
        {!isPerson && <Button onClick={forgetToken}>{words.forget}</Button>}
        {!isWorker(actor) && (
          <div className="inline">
            <FormDialog
              opener={words.renew}
              title={words.renewTitle}
              description={words.renews}
              submit={words.renew}
              onSubmit={renew}
            />
            <FormDialog
              opener={words.signOut}
              variant="danger"
              title={words.signOutTitle}
              description={words.revokes}
              submit={words.signOut}
              isDangerous
              onSubmit={signOut}
            >
              <p>{isPerson ? words.personsWayBack : words.agentsWayBack}</p>
            </FormDialog>
          </div>
        )}
      </div>
    </Section>
  )
}
