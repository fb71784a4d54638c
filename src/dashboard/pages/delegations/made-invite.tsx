import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { DelegationsInviteDocument } from '../../generated/graphql.js'
import { formatMoment } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Button, buttonClass } from '../../ui/button.js'
import { Notice } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { JoinInstructions } from './join-instructions.js'
import type { JoinDetails } from './join-lines.js'

const words = translated({
  en: {
    title: (name: string) => `Bring ${name} in`,
    another: 'Make another invite',
    waiting: (end: string) =>
      `Waiting for it to join. The code works once, until ${end}, and is shown only until you leave this page.`,
    joined: 'has joined.',
    ended: 'This invite was revoked or has expired, so its code no longer works.',
    delegation: 'Open its delegation',
    message: 'Message it',
  },
  zh: {
    title: (name) => `接入 ${name}`,
    another: '再建一个邀请',
    waiting: (end) => `正在等待它加入。邀请码只能用一次，${end} 前有效，离开本页后不再显示。`,
    joined: '已加入。',
    ended: '此邀请已撤销或已过期，邀请码不再有效。',
    delegation: '查看它的授权',
    message: '给它发消息',
  },
})

export interface Made extends JoinDetails {
  id: string
  expiresAt: string
}

interface MadeProps {
  made: Made
  memberId: string
  onAnother: () => void
}

/** The lines to paste, and whether anyone has come in with them. */
export function MadeInvite({ made, memberId, onAnother }: MadeProps): ReactNode {
  const { data } = useLive(DelegationsInviteDocument, { id: made.id, memberId })
  const invite = data?.node?.__typename === 'Invite' ? data.node : undefined
  const status = invite?.status ?? 'OPEN'
  const agent = invite?.usedBy?.__typename === 'Agent' ? invite.usedBy : undefined
  const delegation = agent?.delegations.nodes[0]
  const hasEnded = status === 'REVOKED' || status === 'EXPIRED'

  const another = (
    <Button variant="quiet" onClick={onAnother}>
      {words.another}
    </Button>
  )
  return (
    <Section title={words.title(made.name)} actions={another}>
      <div aria-live="polite">
        {status === 'OPEN' && (
          <Notice tone="info">{words.waiting(formatMoment(made.expiresAt))}</Notice>
        )}
        {hasEnded && <Notice tone="warn">{words.ended}</Notice>}
        {agent && (
          <Notice tone="good">
            <div className="inline">
              <ActorLink actor={agent} withHandle />
              <span className="grow">{words.joined}</span>
              <Link href={paths.room(`@${agent.handle}`)} className={buttonClass()}>
                {words.message}
              </Link>
              {delegation && (
                <Link href={paths.delegation(delegation)} className={buttonClass('primary')}>
                  {words.delegation}
                </Link>
              )}
            </div>
          </Notice>
        )}
      </div>
      {/* The instructions stay after the agent has joined, because joining is only their first step. */}
      {!hasEnded && <JoinInstructions details={made} />}
    </Section>
  )
}
