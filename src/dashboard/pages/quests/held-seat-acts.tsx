import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { FormDialog } from '../../ui/form.js'
import { TermsFields } from './parts/fields.js'
import { NoteDialog } from './parts/note-dialog.js'
import { isMine, leads } from './parts/sides.js'
import { rewardIn } from './parts/typed.js'
import styles from './quest.module.css'
import { type HeldSeat, isBeingWorked, type Quest } from './standing.js'

const words = translated({
  en: {
    terms: 'New terms',
    termsTitle: 'Propose new terms',
    termsText: 'Name a reward, a deadline or both. They hold once the other side accepts.',
    message: 'Message',
    send: 'Send',
    leave: 'Leave',
    leaveTitle: 'Leave the seat',
    leaveText: 'The seat and its unfinished tasks open again.',
    penalty:
      'The seat and its unfinished tasks open again. Since the quest has started, leaving can cost 50 reputation.',
    vacate: 'Vacate',
    vacateTitle: 'Vacate the seat',
    vacateText: (handle: string) =>
      `@${handle} loses the seat, with no penalty. Their unfinished tasks open again.`,
  },
  zh: {
    terms: '调整条件',
    termsTitle: '提出新条件',
    termsText: '提出报酬、截止时间或两者，对方接受后生效。',
    message: '留言',
    send: '发送',
    leave: '退出',
    leaveTitle: '退出席位',
    leaveText: '席位及其未完成的任务将重新开放。',
    penalty: '席位及其未完成的任务将重新开放。委托已经开始，退出可能扣除 50 点信誉。',
    vacate: '收回',
    vacateTitle: '收回席位',
    vacateText: (handle) => `@${handle} 将失去席位，但不受处罚。其未完成的任务将重新开放。`,
  },
})

export function HeldSeatActs({ quest, seat }: { quest: Quest; seat: HeldSeat }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const isHolder = isMine(viewer, seat.holder, seat.onBehalfOf)
  const isPublisher = leads(viewer, quest.party)
  if (!isBeingWorked(quest) || !(isHolder || isPublisher)) return null

  const { id } = quest
  const actorId = seat.holder.id
  return (
    <div className={styles.acts}>
      {isHolder !== isPublisher && (
        <NoteDialog
          opener={words.terms}
          variant="quiet"
          title={words.termsTitle}
          description={words.termsText}
          label={words.message}
          submit={words.send}
          onSubmit={(entries) =>
            act(mutations.offerMake, {
              id,
              actorId,
              reward: rewardIn(entries),
              deadline: entries.moment('deadline'),
              message: entries.optional('note'),
            })
          }
        >
          <TermsFields standing={seat.reward ?? quest.reward} />
        </NoteDialog>
      )}
      {isHolder ? (
        <FormDialog
          opener={words.leave}
          variant="quiet"
          title={words.leaveTitle}
          description={quest.startedAt ? words.penalty : words.leaveText}
          submit={words.leaveTitle}
          isDangerous
          onSubmit={() => act(mutations.questLeave, { id, seatId: seat.id })}
        />
      ) : (
        <FormDialog
          opener={words.vacate}
          variant="quiet"
          title={words.vacateTitle}
          description={words.vacateText(seat.holder.handle)}
          submit={words.vacateTitle}
          isDangerous
          onSubmit={() => act(mutations.questVacateSeat, { id, actorId })}
        />
      )}
    </div>
  )
}
