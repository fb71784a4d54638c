import { type ReactNode, use } from 'react'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import { useAttempt } from './attempt.js'
import { Button, type Variant } from './button.js'
import styles from './controls.module.css'
import { IsLeftBehind, useDialog } from './dialogs.js'
import { Entries } from './entries.js'
import { Modal } from './modal.js'
import { Notice } from './notice.js'

const words = translated({
  en: {
    cancel: 'Cancel',
    changed: 'The page has changed since you opened this, so it may no longer apply.',
  },
  zh: { cancel: '取消', changed: '打开此对话框之后页面已有变化，此操作可能不再适用。' },
})

interface FormProps {
  submit: string
  isDangerous?: boolean
  /** If it throws a `ClientError`, the form shows it and keeps what was typed. */
  onSubmit: (entries: Entries) => Promise<unknown>
  cancel?: string
  onCancel?: () => void
  children?: ReactNode
}

/** A form that keeps no draft. In a dialog it needs none, and on a page you should use `PageForm`. */
export function Form(props: FormProps): ReactNode {
  const { submit, isDangerous, onSubmit, cancel = words.cancel, onCancel, children } = props
  const { isBusy, problem, attempt } = useAttempt()
  const isLeftBehind = use(IsLeftBehind)

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        const form = event.currentTarget
        if (!isBusy) void attempt(() => onSubmit(new Entries(form)))
      }}
    >
      {children}
      {isLeftBehind && !isBusy && !problem && <Notice tone="warn">{words.changed}</Notice>}
      {problem && <Notice tone="bad">{problemInWords(problem)}</Notice>}
      <div className={styles.formActions}>
        {onCancel && <Button onClick={onCancel}>{cancel}</Button>}
        <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} disabled={isBusy}>
          {submit}
        </Button>
      </div>
    </form>
  )
}

interface FormDialogProps extends Omit<FormProps, 'cancel' | 'onCancel'> {
  /** What the button that opens it says. */
  opener: ReactNode
  variant?: Variant
  title: string
  description?: ReactNode
}

/** A button that asks before it acts. The dialog closes once `onSubmit` has succeeded. */
export function FormDialog({
  opener,
  variant,
  title,
  description,
  onSubmit,
  ...form
}: FormDialogProps): ReactNode {
  const dialog = useDialog()
  const { close } = dialog
  return (
    <>
      <Button variant={variant} aria-haspopup="dialog" onClick={dialog.open}>
        {opener}
      </Button>
      <Modal dialog={dialog} title={title} description={description}>
        <Form {...form} onCancel={close} onSubmit={(entries) => onSubmit(entries).then(close)} />
      </Modal>
    </>
  )
}
