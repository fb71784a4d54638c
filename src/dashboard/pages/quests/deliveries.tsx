import type { ReactNode } from 'react'
import { useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import type { QuestDeliveryFragment, RulingVerdict } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Pager } from '../../ui/lists.js'
import { Markdown } from '../../ui/markdown.js'
import { Badge } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { PartyDeliverables } from '../parties/party-work.js'
import { Panel, Remark, Stacked } from './parts/pieces.js'
import { leads } from './parts/sides.js'
import styles from './quest.module.css'
import type { Quest } from './standing.js'
import { Verdict } from './verdict.js'

const words = translated({
  en: {
    delivery: 'Delivery',
    deliveries: 'Deliveries',
    earlier: 'Earlier deliveries',
    changes: 'Changes asked for',
    rulings: "Moderators' rulings",
    unseen:
      'Only the party sees the delivery. Inspect the party, below, to read it before you rule.',
    bare: 'It came with no summary and no deliverables.',
  },
  zh: {
    delivery: '交付',
    deliveries: '交付记录',
    earlier: '此前的交付',
    changes: '修改要求',
    rulings: '管理员裁决',
    unseen: '交付内容仅小队可见。裁决前，请先在下方查阅小队。',
    bare: '这次交付没有附带说明或交付物。',
  },
})

const RULING = labelsOf<RulingVerdict>({
  COMPLETED: ['Completed', '判定完成'],
  CHANGES_REQUESTED: ['Changes asked for', '要求修改'],
  CANCELLED: ['Cancelled', '判定取消'],
  SEAT_VACATED: ['Holder removed', '判定收回席位'],
  DISMISSED: ['Request dismissed', '驳回申请'],
})

function Delivery({ delivery }: { delivery: QuestDeliveryFragment }): ReactNode {
  return (
    <>
      <Remark author={delivery.deliveredBy} at={delivery.deliveredAt} text={delivery.summary} />
      {delivery.changesRequested && (
        <div className={styles.answer}>
          <p className="muted">{words.changes}</p>
          <Markdown text={delivery.changesRequested} />
        </div>
      )}
    </>
  )
}

/** Someone who has left the party may see only an earlier delivery, which is not the one in review. */
function waitingDelivery(quest: Quest): QuestDeliveryFragment | undefined {
  return quest.status === 'REVIEW' && quest.party.progress ? quest.latest.nodes[0] : undefined
}

/** Shows the delivery that is in review, with the buttons for the verdict. */
export function DeliveryInReview({ quest }: { quest: Quest }): ReactNode {
  const viewer = useViewer()
  const delivery = waitingDelivery(quest)
  const isPublisher = leads(viewer, quest.party)
  const mayJudge = allows(quest, 'QUEST_COMPLETE', 'QUEST_REQUEST_CHANGES')
  if (!delivery && !mayJudge) return null

  const isBare = delivery && !delivery.summary && quest.party.deliverables.nodes.length === 0
  return (
    <Panel>
      <Section title={words.delivery}>
        {delivery ? <Delivery delivery={delivery} /> : <p className="muted">{words.unseen}</p>}
        {isBare && <p className="muted">{words.bare}</p>}
      </Section>
      <PartyDeliverables party={quest.party} />
      {/* The key ties an open dialog to the delivery for which it was opened. */}
      {mayJudge && <Verdict key={delivery?.id} quest={quest} isRuling={!isPublisher} />}
    </Panel>
  )
}

export function Deliveries({ quest }: { quest: Quest }): ReactNode {
  const waiting = waitingDelivery(quest)
  const others = quest.deliveries.nodes.filter((delivery) => delivery.id !== waiting?.id)
  if (others.length === 0) return null
  return (
    <Section title={waiting ? words.earlier : words.deliveries}>
      <Stacked>
        {others.toReversed().map((delivery) => (
          <li key={delivery.id}>
            <Delivery delivery={delivery} />
          </li>
        ))}
      </Stacked>
      <Pager pageInfo={quest.deliveries.pageInfo} list="deliveries" newestFirst />
    </Section>
  )
}

export function Rulings({ quest }: { quest: Quest }): ReactNode {
  if (quest.rulings.length === 0) return null
  return (
    <Section title={words.rulings}>
      <Stacked>
        {quest.rulings.map(({ moderator, ruledAt, verdict, holder, reason }) => (
          <li key={ruledAt}>
            <Remark
              author={moderator}
              at={ruledAt}
              label={
                <Badge>{holder ? `${RULING[verdict]} · @${holder.handle}` : RULING[verdict]}</Badge>
              }
              text={reason}
            />
          </li>
        ))}
      </Stacked>
    </Section>
  )
}
