"""A mail server as the fields that a provider's help page names."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QSpinBox, QWidget

from depesche.base.i18n import _
from depesche.post.servers import Server, Service
from depesche_app.kit.widgets import label


def text_field(name: str, title: str, text: str = "", hint: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=hint)
    field.setObjectName(name)
    field.setAccessibleName(title)
    return field


class ServerFields:
    def __init__(self, service: Service, title: str) -> None:
        self._service = service
        self.host = text_field(f"{service}-host", title, hint=f"{service}.example.org")
        self.user = text_field(f"{service}-user", f"{title}: {_('User name')}")
        self._port, self._security = QSpinBox(minimum=1, maximum=65535), QComboBox()
        self._port.setObjectName(f"{service}-port")
        self._port.setAccessibleName(f"{title}: Port")
        self._port.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self._security.setObjectName(f"{service}-security")
        self._security.setAccessibleName(f"{title}: {_('Encryption')}")
        self._security.addItem("SSL/TLS", f"{service}s")
        self._security.addItem("STARTTLS", str(service))
        self._security.activated.connect(self._take_usual_port)
        self._take_usual_port()

    @property
    def controls(self) -> tuple[QWidget, ...]:
        return self.host, self._port, self._security, self.user

    def show(self, server: Server | None) -> None:
        self.host.setText(server.host if server else "")
        self.user.setText(server.user if server else "")
        self._security.setCurrentIndex(self._security.findData(server.scheme) if server else 0)
        self._take_usual_port()
        if server:
            self._port.setValue(server.port)

    def server(self, folder: str = "") -> Server | None:
        if not (host := self.host.text().strip()):
            return None
        place = f"[{host}]" if host.count(":") > 1 else host
        named = Server.parse(self._service, f"{self._security.currentData()}://{place}:{self._port.value()}")
        return Server.parse(self._service, replace(named, user=self.user.text().strip(), path=folder.strip()).url)

    def _take_usual_port(self) -> None:
        self._port.setValue(Server.parse(self._service, f"{self._security.currentData()}://localhost").port)


def server_table(imap: ServerFields, smtp: ServerFields, folder: QLineEdit) -> QGridLayout:
    table = QGridLayout()
    table.setContentsMargins(0, 0, 0, 0)
    titles = (label(title, "muted") for title in ("", "Server", "Port", _("Encryption"), _("User name")))
    lines = (titles, (label("IMAP"), *imap.controls), (label("SMTP"), *smtp.controls), (label(_("Folder")), folder))
    for number, line in enumerate(lines):
        for place, widget in enumerate(line):
            table.addWidget(widget, number, place)
    return table
