"""Writes Outlook .msg files: a compound file ([MS-CFB], version 3) with the streams of [MS-OXMSG]."""

import struct
from datetime import UTC, datetime

FREE, END, FAT_SECTOR = 0xFFFFFFFF, 0xFFFFFFFE, 0xFFFFFFFD
SECTOR, MINI_SECTOR, MINI_CUTOFF = 512, 64, 4096


class Space:
    def __init__(self, size):
        self.size, self.data, self.table = size, b"", []

    def store(self, data):
        if not data:
            return END
        first, count = len(self.table), -(-len(data) // self.size)
        self.table += [*range(first + 1, first + count), END]
        self.data += data.ljust(count * self.size, b"\0")
        return first

    def packed_table(self):
        padded = self.table + [FREE] * (-len(self.table) % 128)
        return struct.pack(f"<{len(padded)}I", *padded)


def compound_file(tree):
    """`tree` maps names to bytes (a stream) or to another tree (a storage)."""
    big, small, entries = Space(SECTOR), Space(MINI_SECTOR), []

    def add(name, content):
        entry = {"name": name, "type": 2, "right": FREE, "child": FREE, "start": 0, "size": 0}
        entries.append(entry)
        number = len(entries) - 1
        if isinstance(content, dict):
            entry["type"] = 1
            for child in sorted(content, key=lambda each: (len(each), each.upper()), reverse=True):
                added = add(child, content[child])
                entries[added]["right"], entry["child"] = entry["child"], added
        else:
            entry.update(start=(small if len(content) < MINI_CUTOFF else big).store(content), size=len(content))
        return number

    add("Root Entry", tree)
    entries[0].update(type=5, start=big.store(small.data), size=len(small.data))
    mini_table = big.store(small.packed_table())
    directory = big.store(b"".join(map(directory_entry, entries)))
    first = len(big.table)
    count = -(-first // 127)
    big.table += [FAT_SECTOR] * count
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x", 0x3E, 3, 0xFFFE, 9, 6)
    mini_count = len(small.packed_table()) // SECTOR
    header += struct.pack("<9I", 0, count, directory, 0, MINI_CUTOFF, mini_table, mini_count, END, 0)
    header += struct.pack("<109I", *range(first, first + count), *[FREE] * (109 - count))
    return header + big.data + big.packed_table()


def directory_entry(entry):
    name = entry["name"].encode("utf-16-le")
    links = (FREE, entry["right"], entry["child"])
    return struct.pack("<64sHBB3I36xIQ", name, len(name) + 2, entry["type"], 1, *links, entry["start"], entry["size"])


def storage(properties, header_size, codec=None):
    """Texts are stored as Unicode, or in `codec`."""
    tree, table = {}, bytes(header_size)
    for number, value in properties.items():
        if isinstance(value, datetime):
            kind, fixed = 0x0040, int((value - datetime(1601, 1, 1, tzinfo=UTC)).total_seconds()) * 10**7
        elif isinstance(value, int):
            kind, fixed = 0x0003, value
        else:
            kind = {bytes: 0x0102, dict: 0x000D, str: 0x001E if codec else 0x001F}[type(value)]
            stored = value.encode(codec or "utf-16-le") if isinstance(value, str) else value
            tree[f"__substg1.0_{number:04X}{kind:04X}"], fixed = stored, len(stored)
        table += struct.pack("<HHIQ", kind, number, 6, fixed)
    return tree | {"__properties_version1.0": table}


def message_tree(properties, attachments=(), codec=None, header_size=32):
    tree = storage({0x001A: "IPM.Note", **properties}, header_size, codec)
    return tree | {f"__attach_version1.0_#{n:08X}": storage(each, 8) for n, each in enumerate(attachments)}


def outlook_file(properties, attachments=(), codec=None):
    return compound_file(message_tree(properties, attachments, codec))
