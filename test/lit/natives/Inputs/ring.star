def getDegree(self):
    return int(self.getText()[len("<x^"):-1])

def RingAttr_get(context, degree):
    return toy.RingAttr.fromText("<x^%d>" % degree)

def Small(ring):
    return getDegree(ring) < 8
