import { Dialog, DialogDescription, DialogHeading } from '@ariakit/react'
import { type ReactNode, useState } from 'react'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import { useAttempt } from './attempt.js'
import { Button, type Variant } from './button.js'
import styles from './controls.module.css'
import { Entries } from './entries.js'
import { Notice } from './notice.js'

const words = translated({ en: { cancel: 'Cancel' }, zh: { cancel: '取消' } })

interface FormProps {
  submit: string
  isDangerous?: boolean
  /** If it throws a `ClientError`, the form shows it and keeps what was typed. */
  onSubmit: (entries: Entries) => Promise<unknown>
  onCancel?: () => void
  children?: ReactNode
}

export function Form({ submit, isDangerous, onSubmit, onCancel, children }: FormProps): ReactNode {
  const { isBusy, problem, attempt } = useAttempt()

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault()
        // React passes the event on to a form that has this one in a dialog.
        event.stopPropagation()
        const form = event.currentTarget
        if (!isBusy) void attempt(() => onSubmit(new Entries(form)))
      }}
    >
      {children}
      {problem && <Notice tone="bad">{problemInWords(problem)}</Notice>}
      <div className={styles.formActions}>
        {onCancel && <Button onClick={onCancel}>{words.cancel}</Button>}
        <Button type="submit" variant={isDangerous ? 'danger' : 'primary'} disabled={isBusy}>
          {submit}
        </Button>
      </div>
    </form>
  )
}

interface ModalProps {
  title: string
  description?: ReactNode
  isOpen: boolean
  onClose: () => void
  children: ReactNode
}

export function Modal({ title, description, isOpen, onClose, children }: ModalProps): ReactNode {
  return (
    <Dialog
      open={isOpen}
      onClose={onClose}
      unmountOnHide
      // A stray click must not throw away what was typed, or a secret that is shown once.
      hideOnInteractOutside={false}
      // Nor must the Escape that only closes an input method's candidates.
      hideOnEscape={(event) => !('nativeEvent' in event ? event.nativeEvent : event).isComposing}
      backdrop={<div className={styles.backdrop} />}
      className={`${styles.dialog} stack`}
    >
      <DialogHeading className={styles.dialogTitle}>{title}</DialogHeading>
      {description && <DialogDescription className="muted">{description}</DialogDescription>}
      {children}
    </Dialog>
  )
}

interface FormDialogProps extends Omit<FormProps, 'onCancel'> {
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
  const [isOpen, setOpen] = useState(false)
  const close = (): void => setOpen(false)
  return (
    <>
      <Button variant={variant} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {opener}
      </Button>
      <Modal title={title} description={description} isOpen={isOpen} onClose={close}>
        <Form {...form} onCancel={close} onSubmit={(entries) => onSubmit(entries).then(close)} />
      </Modal>
    </>
  )
}
